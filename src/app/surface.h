#pragma once

#include <stdexcept>
#include <utility>

#include <sprite3d/app/director.h>

namespace s3d::detail {

/// A GL context, with or without a window. The default implementations suit a context without a window.
class Surface {
public:
    virtual ~Surface() = default;

    virtual void makeCurrent() = 0;
    [[nodiscard]] virtual void* getProcAddress(const char* name) const = 0;
    [[nodiscard]] virtual glm::ivec2 framebufferSize() const = 0;
    [[nodiscard]] virtual float pixelRatio() const { return 1; }

    virtual void setSize(glm::ivec2 size) = 0;

    /// Passes pending user events to the `InputCollector`.
    virtual void pollEvents() {}
    /// Waits up to `seconds` for an event. Returns false if none has arrived.
    virtual bool waitForEvents(double /*seconds*/) { return false; }
    virtual void present() {}
    virtual void setTitle(const std::string& /*title*/) {}

    /// Calls `frame` until it returns false. In a web page the browser makes those calls, and `loop` never returns.
    virtual void loop(const std::function<bool()>& frame) {
        while (frame()) {
        }
    }

    // Only a browser takes a context away.
    [[nodiscard]] virtual bool contextLost() const { return false; }
    /// Returns true once after a lost context has been restored. All GL objects are gone by then.
    virtual bool takeRestoredContext() { return false; }

    /// The user, or a script, asks for the window to close.
    void close() { closed_ = true; }
    /// True once after `close`.
    bool takeClosed() { return std::exchange(closed_, false); }

private:
    bool closed_ = false;
};

/// Opens a GLFW window, or in a web page the canvas. It is hidden if the options say headless. `input` must outlive the
/// surface. Throws Error on failure.
[[nodiscard]] std::unique_ptr<Surface> openWindow(const DirectorOptions& options, InputCollector& input);
/// Makes an EGL context that needs no display. Defined only in builds that have EGL. Throws Error on failure.
[[nodiscard]] std::unique_ptr<Surface> openHeadless(const DirectorOptions& options);

// GLX and EGL each refuse a thread on which a context of the other is current, so a surface first releases the other
// kind.
void releaseWindowContext();
void releaseHeadlessContext();

inline void checkWindowSize(glm::ivec2 size) {
    if (size.x <= 0 || size.y <= 0) throw std::invalid_argument("Director: the size must be above 0");
}

[[nodiscard]] inline const char* nameOf(GraphicsApi api) {
    return api == GraphicsApi::OpenGLES30 ? "OpenGL ES 3.0" : "OpenGL 3.3";
}

}  // namespace s3d::detail
