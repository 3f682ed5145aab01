#include "render/gl/offscreen.h"

#include <algorithm>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

namespace s3d::detail {

Offscreen::Offscreen(const Gl& gl, glm::ivec2 size, int samples, GLenum format)
    : gl_(&gl),
      size_(size),
      colorBytes_(format == GL_RGBA8 ? 4 : 8),
      color_(gl),
      depth_(gl),
      resolvedColor_(gl),
      drawn_(gl),
      resolved_(gl) {
    const int longest = gl.longestDrawnSide();
    const auto refusal = [&](std::string_view reason) {
        return Error(ErrorCode::Graphics, {}, fmt::format("cannot draw {} by {} pixels: {}", size.x, size.y, reason));
    };
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest) {
        throw refusal(fmt::format("the driver takes 1 to {} a side", longest));
    }
    const auto checkComplete = [&] {
        if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw refusal("the driver refuses it");
    };
    gl.BindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
    attach(resolvedColor_, GL_COLOR_ATTACHMENT0, format, 0);
    checkComplete();

    // GL treats a count of 1 as multisampling too, and takes 0 for none.
    samples = samples > 1 ? std::min({samples, gl.mostSamples(format), gl.mostSamples(GL_DEPTH_COMPONENT24)}) : 0;
    samples_ = std::max(samples, 1);
    gl.BindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
    attach(color_, GL_COLOR_ATTACHMENT0, format, samples);
    attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    checkComplete();
}

void Offscreen::attach(const GlRenderbuffer& buffer, GLenum point, GLenum format, int samples) const {
    gl_->BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    gl_->RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
    gl_->checkMemory("");
    gl_->FramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
}

void Offscreen::resolve() const {
    const Gl& gl = *gl_;
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, drawn_.name());
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
    gl.BlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.name());
}

void Offscreen::copyTo(GLuint texture) const {
    // The copy takes two blits, because ES cannot flip a picture while it resolves samples.
    const Gl& gl = *gl_;
    const GlFramebuffer target(gl);
    resolve();
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target.name());
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    gl.BlitFramebuffer(0, 0, size_.x, size_.y, 0, size_.y, size_.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Offscreen::readPixels() const {
    const Gl& gl = *gl_;
    resolve();
    Image image = Image::filled(size_, Pixel(0));
    gl.ReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

}  // namespace s3d::detail
