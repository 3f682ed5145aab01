#pragma once

#include <stdexcept>
#include <utility>

#include <sprite3d/app/director.h>

namespace s3d::detail {

/// A GL context, with or without a window. What is not overridden suits one without.
class Surface {
public:
    virtual ~Surface() = default;

    virtual void makeCurrent() = 0;
    [[nodiscard]] virtual void* getProcAddress(const char* name) const = 0;
    [[nodiscard]] virtual glm::ivec2 framebufferSize() const = 0;
    [[nodiscard]] virtual float pixelRatio() const { return 1; }

    virtual void setSize(glm::ivec2 size) = 0;

    /// Passes on what the user has done.
    virtual void pollEvents() {}
    /// The same after waiting for up to that long. Returns false if nothing has happened.
    virtual bool waitForEvents(double /*seconds*/) { return false; }
    virtual void present() {}
    virtual void setTitle(const std::string& /*title*/) {}

    /// Calls `frame` until it returns false. In a page, the browser does that, and this never returns.
    virtual void loop(const std::function<bool()>& frame) {
        while (frame()) {
        }
    }

    // Only a browser takes a context away.
    [[nodiscard]] virtual bool contextLost() const { return false; }
    /// True once after a lost context has come back, empty.
    virtual bool takeRestoredContext() { return false; }

    /// The user, or a script, asks for the window to close.
    void close() { closed_ = true; }
    /// True once after `close`.
    bool takeClosed() { return std::exchange(closed_, false); }

private:
    bool closed_ = false;
};

// Both throw Error if they cannot.

/// Through GLFW, or in a page its canvas. Hidden if the options say headless. `input` must outlive it.
[[nodiscard]] std::unique_ptr<Surface> openWindow(const DirectorOptions& options, InputCollector& input);
/// Through EGL, with no display. It exists only in builds that have EGL.
[[nodiscard]] std::unique_ptr<Surface> openHeadless(const DirectorOptions& options);

// GLX and EGL each refuse a thread that has a context of the other, so a surface first lets go of the other kind.
void releaseWindowContext();
void releaseHeadlessContext();

inline void checkWindowSize(glm::ivec2 size) {
    if (size.x <= 0 || size.y <= 0) throw std::invalid_argument("Director: the size must be above 0");
}

[[nodiscard]] inline const char* nameOf(GraphicsApi api) {
    return api == GraphicsApi::OpenGLES30 ? "OpenGL ES 3.0" : "OpenGL 3.3";
}

}  // namespace s3d::detail
