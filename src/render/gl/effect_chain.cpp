#include "render/gl/effect_chain.h"

#include <algorithm>

namespace s3d::detail {
namespace {

constexpr int mostFramesWithoutEffects = 120;

}  // namespace

bool EffectChain::isHdr(const FrameSettings& settings) const {
    if (settings.bloom == nullptr) return false;
    if (!gl_->isEs() || gl_->hasExtension("GL_EXT_color_buffer_float") ||
        gl_->hasExtension("GL_EXT_color_buffer_half_float"))
        return true;
    warnings_->add({WarningCode::Unsupported, {}, "the driver cannot draw into float textures, so there is no bloom"});
    return false;
}

EffectChain::Buffers EffectChain::makeBuffers(Shape shape) {
    const Gl& gl = *gl_;
    const GLenum format = shape.isFloat ? GL_RGBA16F : GL_RGBA8;
    glm::ivec2 size(shape.width, shape.height);
    Buffers buffers{Offscreen(gl, size, shape.samples, format), {}, GlFramebuffer(gl), GlVertexArray(gl)};
    // Halving down to a fixed height makes the glow cover the same fraction of the picture at any resolution.
    constexpr int smallestHeight = 12;
    do {
        const Picture& picture = buffers.pictures.emplace_back(Picture{size, GlTexture(gl)});
        state_->bindTexture(TextureUnit::FirstFree, picture.texture.name());
        gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, GL_RGBA,
                      shape.isFloat ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, nullptr);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        size = (size + 1) / 2;
    } while (shape.isFloat && (buffers.pictures.size() < 2 || size.y >= smallestHeight / 2));
    gl.checkMemory("");
    return buffers;
}

void EffectChain::drawInto(const FrameSettings& settings) {
    if (current_ == nullptr) {
        const glm::ivec2 size(settings.screen.size);
        const Shape shape{size.x, size.y, gl_->integer(GL_SAMPLES), isHdr(settings)};
        // Without a limit, a window that is being resized would leave a set of buffers behind in each frame.
        constexpr std::size_t mostShapes = 4;
        if (!buffers_.contains(shape) && buffers_.size() >= mostShapes) buffers_.clear();
        if (!buffers_.contains(shape)) buffers_.emplace(shape, makeBuffers(shape));
        current_ = &buffers_.at(shape);
        current_->idleFrames = 0;
    }
    current_->world.bind();
}

void EffectChain::bindPicture(TextureUnit unit, const Picture& picture) {
    state_->bindTexture(unit, picture.texture.name());
    state_->bindSampler(unit, 0);
}

void EffectChain::blur(const Picture& from, const Picture& to, glm::vec2 thresholdAndOpacity) {
    const Program& program = shaders_->use({ShaderKind::Blur});
    bindPicture(program.unitOf(OwnSampler::Texture), from);
    gl_->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, to.texture.name(), 0);
    gl_->Viewport(0, 0, to.size.x, to.size.y);
    gl_->Uniform2f(program[Slot::Blur], thresholdAndOpacity.x, thresholdAndOpacity.y);
    state_->setRaster({.depth = DepthMode::Off, .blends = thresholdAndOpacity.y < 1, .culling = Culling::Off});
    gl_->DrawArrays(GL_TRIANGLES, 0, 3);
}

void EffectChain::resolveAndBlur(const FrameSettings& settings) {
    const std::vector<Picture>& pictures = current_->pictures;
    state_->setScissor(std::nullopt);
    current_->world.copyTo(pictures.front().texture.name());
    if (pictures.size() == 1) return;

    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, current_->framebuffer.name());
    state_->bindVertexArray(current_->noVertices.name());
    state_->setBlendFunc(blend::normal);
    for (std::size_t i = 1; i < pictures.size(); ++i)
        blur(pictures[i - 1], pictures[i], {i == 1 ? settings.bloom->threshold : 0, 1});
    // Each wider blur is mixed into the next larger level rather than added, so that the glow has the same energy at
    // any spread.
    for (std::size_t i = pictures.size() - 1; i > 1; --i)
        blur(pictures[i], pictures[i - 1], {0, std::clamp(settings.bloom->spread, 0.0f, 1.0f)});
}

Program& EffectChain::useProgram(const FrameSettings& settings) {
    ShaderKey key{.kind = ShaderKind::Effect,
                  .custom = settings.effect != nullptr ? settings.effect->shader.get() : nullptr};
    key.set(Feature::Custom, key.custom != nullptr);
    return shaders_->use(key);
}

void EffectChain::show(const FrameSettings& settings) {
    const std::vector<Picture>& pictures = current_->pictures;
    const bool glows = pictures.size() > 1;
    const Program& program = useProgram(settings);
    if (settings.effect != nullptr) {
        binder_->bindUniforms(*settings.effect->shader, settings.effect->uniforms, {}, {.filter = Filter::Linear},
                              program);
    }
    bindPicture(program.unitOf(OwnSampler::Texture), pictures.front());
    bindPicture(program.unitOf(OwnSampler::Glow), pictures[glows ? 1 : 0]);
    gl_->Uniform1f(program[Slot::GlowStrength], glows ? settings.bloom->strength : 0);
    state_->setRaster({.depth = DepthMode::Off, .blends = true, .culling = Culling::Off});
    state_->setBlendFunc(blend::normal);
    state_->bindVertexArray(current_->noVertices.name());
    gl_->DrawArrays(GL_TRIANGLES, 0, 3);
}

void EffectChain::freeUnused() {
    current_ = nullptr;
    for (auto& [shape, buffers] : buffers_) ++buffers.idleFrames;
    std::erase_if(buffers_, [](const auto& entry) { return entry.second.idleFrames > mostFramesWithoutEffects; });
}

std::size_t EffectChain::bytes() const {
    std::size_t sum = 0;
    for (const auto& [shape, buffers] : buffers_) {
        sum += buffers.world.bytes();
        for (const Picture& picture : buffers.pictures)
            sum += static_cast<std::size_t>(picture.size.x) * static_cast<std::size_t>(picture.size.y) *
                   (shape.isFloat ? 8 : 4);
    }
    return sum;
}

}  // namespace s3d::detail
