#pragma once

#include <sprite3d/formats/image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

/// A framebuffer with a depth buffer. The constructor, `bind`, `readPixels` and `copyTo` change which framebuffers are
/// bound.
class Offscreen {
public:
    /// @throws Error for a size that the driver cannot draw.
    Offscreen(const Gl& gl, glm::ivec2 size, int samples, GLenum format = GL_RGBA8);

    void bind() const { gl_->BindFramebuffer(GL_FRAMEBUFFER, drawn_.name()); }
    [[nodiscard]] std::size_t bytes() const {
        return static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y) *
               static_cast<std::size_t>((colorBytes_ + 4) * samples_ + colorBytes_);
    }

    /// Reads the pixels as GL holds them: from the bottom row up, and premultiplied. Needs the GL state that a frame
    /// leaves.
    [[nodiscard]] Image readPixels() const;
    /// Copies the picture into a texture of the same size, top row first like all other textures. Needs the GL state
    /// that a frame leaves.
    void copyTo(GLuint texture) const;

private:
    /// Resolves the samples, and leaves the result bound for reading.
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
