#pragma once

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

    /// Starts a new frame of input. Returns false once, when the user has closed the window.
    virtual bool pollInput(Input& /*input*/) { return true; }
    virtual void present() {}
    virtual void setTitle(const std::string& /*title*/) {}
};

// Both throw Error if they cannot.

/// Hidden if the options say headless.
[[nodiscard]] std::unique_ptr<Surface> openWindow(const DirectorOptions& options);
/// Through EGL, with no display. It exists only in builds that have EGL.
[[nodiscard]] std::unique_ptr<Surface> openHeadless(const DirectorOptions& options);

[[nodiscard]] inline const char* nameOf(GraphicsApi api) {
    return api == GraphicsApi::OpenGLES30 ? "OpenGL ES 3.0" : "OpenGL 3.3";
}

}  // namespace s3d::detail
