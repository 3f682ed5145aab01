#pragma once

#include <sprite3d/formats/image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

/// Puts the bound framebuffers and the viewport back when it ends.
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

/// A framebuffer with depth. Making it, and each of its functions, changes which ones are bound.
class Offscreen {
public:
    /// @throws Error for a size that the driver cannot draw.
    Offscreen(const Gl& gl, glm::ivec2 size, int samples);

    void bind() const { gl_->BindFramebuffer(GL_FRAMEBUFFER, drawn_.name()); }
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
    GlRenderbuffer color_;
    GlRenderbuffer depth_;
    GlRenderbuffer resolvedColor_;
    GlFramebuffer drawn_;
    GlFramebuffer resolved_;
};

}  // namespace s3d::detail
