#include "render/gl/shadow_maps.h"

namespace s3d::detail {
namespace {

constexpr int mostIdleFrames = 120;

}  // namespace

GLuint ShadowMaps::bindTexture(ShadowShape shape) {
    const Gl& gl = *gl_;
    auto found = maps_.find(shape);
    if (found == maps_.end()) {
        Maps maps{GlTexture(gl)};
        state_->bindTexture(TextureUnit::Shadows, maps.texture.name(), GL_TEXTURE_2D_ARRAY);
        gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, shape.resolution, shape.resolution,
                      static_cast<GLsizei>(shape.layers), 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
        constexpr std::array<std::pair<GLenum, GLint>, 5> parameters{
            {{GL_TEXTURE_MIN_FILTER, GL_LINEAR},
             {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
             {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
             {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
             {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}}};
        for (const auto& [name, value] : parameters) gl.TexParameteri(GL_TEXTURE_2D_ARRAY, name, value);
        gl.checkMemory("");
        found = maps_.emplace(shape, std::move(maps)).first;
    }
    found->second.idleFrames = 0;
    state_->bindTexture(TextureUnit::Shadows, found->second.texture.name(), GL_TEXTURE_2D_ARRAY);
    state_->bindSampler(TextureUnit::Shadows, 0);
    return found->second.texture.name();
}

void ShadowMaps::drawInto(const ShadowLayer& layer) {
    const Gl& gl = *gl_;
    const GLuint texture = bindTexture(layer.shape);
    constexpr GLenum noColor = GL_NONE;
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    gl.FramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, static_cast<GLint>(layer.index));
    gl.DrawBuffers(1, &noColor);
    // GL 3.3 requires a framebuffer without colour to have no read buffer, even if nothing reads from it.
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl.ReadBuffer(GL_NONE);
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(ErrorCode::Graphics, {}, "the graphics driver refuses to draw a shadow map");
}

void ShadowMaps::bind(const std::optional<ShadowData>& shadows) {
    bindTexture(shadows ? shadows->shape : ShadowShape{1, 1});
}

void ShadowMaps::freeUnused() {
    for (auto& [shape, maps] : maps_) ++maps.idleFrames;
    const std::size_t erased =
        std::erase_if(maps_, [](const auto& entry) { return entry.second.idleFrames > mostIdleFrames; });
    // The framebuffer is replaced too, because it would keep its attached texture alive.
    if (erased > 0) framebuffer_ = GlFramebuffer(*gl_);
}

std::size_t ShadowMaps::bytes() const {
    std::size_t sum = 0;
    for (const auto& [shape, maps] : maps_) {
        const auto side = static_cast<std::size_t>(shape.resolution);
        sum += 4 * side * side * shape.layers;
    }
    return sum;
}

}  // namespace s3d::detail
