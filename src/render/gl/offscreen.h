#pragma once

#include <sprite3d/formats/image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

/// A framebuffer that is bound for as long as this lives. Then the earlier ones and the viewport come back.
class Offscreen {
public:
    /// @throws Error for a size that the driver cannot draw.
    Offscreen(const Gl& gl, glm::ivec2 size, int samples);

    /// As GL holds them: from the bottom row up, and premultiplied.
    [[nodiscard]] Image readPixels() const;

private:
    class SavedBindings {
    public:
        explicit SavedBindings(const Gl& gl);
        ~SavedBindings();
        SavedBindings(const SavedBindings&) = delete;
        SavedBindings& operator=(const SavedBindings&) = delete;

    private:
        const Gl* gl_;
        GLuint draw_;
        GLuint read_;
        glm::ivec4 viewport_{0};
    };

    void attach(const GlRenderbuffer& buffer, GLenum point, GLenum format, int samples) const;

    const Gl* gl_;
    glm::ivec2 size_;
    SavedBindings saved_;
    GlRenderbuffer color_;
    GlRenderbuffer depth_;
    GlRenderbuffer resolvedColor_;
    GlFramebuffer drawn_;
    GlFramebuffer resolved_;
};

}  // namespace s3d::detail
