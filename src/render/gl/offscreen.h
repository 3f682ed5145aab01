#pragma once

#include <sprite3d/formats/image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

/// A framebuffer with depth. Making it, and each of its functions, changes which ones are bound.
class Offscreen {
public:
    /// @throws Error for a size that the driver cannot draw.
    Offscreen(const Gl& gl, glm::ivec2 size, int samples, GLenum format = GL_RGBA8);

    void bind() const { gl_->BindFramebuffer(GL_FRAMEBUFFER, drawn_.name()); }
    [[nodiscard]] std::size_t bytes() const {
        return static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y) *
               static_cast<std::size_t>((colorBytes_ + 4) * samples_ + colorBytes_);
    }

    // Both need the state that a frame leaves.
    /// As GL holds them: from the bottom row up, and premultiplied.
    [[nodiscard]] Image readPixels() const;
    /// Into a texture of the same size, top row first as all others are.
    void copyTo(GLuint texture) const;

private:
    /// Leaves the result bound for reading.
    void resolve() const;
    void attach(const GlRenderbuffer& buffer, GLenum point, GLenum format, int samples) const;

    const Gl* gl_;
    glm::ivec2 size_;
    int colorBytes_;
    int samples_ = 1;
    GlRenderbuffer color_;
    GlRenderbuffer depth_;
    GlRenderbuffer resolvedColor_;
    GlFramebuffer drawn_;
    GlFramebuffer resolved_;
};

}  // namespace s3d::detail
