#include "render/gl/state_cache.h"

namespace s3d::detail {

void StateCache::reset() {
    known_ = {};
    const Gl& gl = *gl_;
    for (const auto& [capability, on] : gl.switches()) enable(capability, on != 0);
    for (const auto& [name, value] : gl.pixelStores()) gl.PixelStorei(name, value);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.setDepthRange(0, 1, 1);
    gl.DepthFunc(GL_LEQUAL);
    gl.BlendEquation(GL_FUNC_ADD);
    gl.LineWidth(1);
    if (!gl.isEs()) gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    constexpr GLenum lowerLeft = 0x8CA1;
    constexpr GLenum minusOneToOne = 0x935E;
    if (gl.ClipControl != nullptr) gl.ClipControl(lowerLeft, minusOneToOne);
}

void StateCache::release() {
    setScissor(std::nullopt);
    bindVertexArray(0);
    for (std::size_t unit = 0; unit < textureUnitCount; ++unit) {
        if (known_.samplers[unit]) bindSampler(static_cast<TextureUnit>(unit), 0);
    }
}

void StateCache::setRaster(RasterState raster) {
    if (known_.raster == raster) return;
    known_.raster = raster;
    enable(GL_DEPTH_TEST, raster.depth != DepthMode::Off);
    gl_->DepthMask(raster.depth == DepthMode::TestAndWrite ? GL_TRUE : GL_FALSE);
    enable(GL_BLEND, raster.blends);
    const GLboolean color = raster.writesColor ? GL_TRUE : GL_FALSE;
    gl_->ColorMask(color, color, color, color);
    enable(GL_CULL_FACE, raster.culling != Culling::Off);
    gl_->CullFace(raster.culling == Culling::Front ? GL_FRONT : GL_BACK);
    gl_->FrontFace(raster.clockwise ? GL_CW : GL_CCW);
}

void StateCache::setBlendFunc(BlendFunc blendFunc, bool keepsAlpha) {
    constexpr std::array<GLenum, 10> factors{GL_ZERO,      GL_ONE,
                                             GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                             GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                             GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                             GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
    const std::pair wanted(blendFunc, keepsAlpha);
    if (known_.blendFunc == wanted) return;
    known_.blendFunc = wanted;
    const GLenum source = factors.at(static_cast<std::size_t>(blendFunc.source));
    const GLenum destination = factors.at(static_cast<std::size_t>(blendFunc.destination));
    // Multiplying alpha by itself would leave an opaque picture translucent wherever a straight colour is blended over
    // it.
    const GLenum alphaSource = source == GL_SRC_ALPHA && destination == GL_ONE_MINUS_SRC_ALPHA ? GL_ONE : source;
    gl_->BlendFuncSeparate(source, destination, keepsAlpha ? GL_ZERO : alphaSource, keepsAlpha ? GL_ONE : destination);
}

void StateCache::setScissor(std::optional<glm::ivec4> box) {
    if (known_.scissor == box) return;
    known_.scissor = box;
    enable(GL_SCISSOR_TEST, box.has_value());
    if (box) gl_->Scissor(box->x, box->y, box->z, box->w);
}

void StateCache::useProgram(GLuint program) {
    if (known_.program != program) gl_->UseProgram(program);
    known_.program = program;
}

void StateCache::bindVertexArray(GLuint vertexArray) {
    if (known_.vertexArray != vertexArray) gl_->BindVertexArray(vertexArray);
    known_.vertexArray = vertexArray;
}

void StateCache::bindTexture(TextureUnit unit, GLuint texture, GLenum target) {
    const auto index = static_cast<GLuint>(unit);
    if (known_.activeUnit != unit) gl_->ActiveTexture(GL_TEXTURE0 + index);
    known_.activeUnit = unit;
    if (known_.textures[index] != texture) gl_->BindTexture(target, texture);
    known_.textures[index] = texture;
}

void StateCache::bindSampler(TextureUnit unit, GLuint sampler) {
    const auto index = static_cast<GLuint>(unit);
    if (known_.samplers[index] != sampler) gl_->BindSampler(index, sampler);
    known_.samplers[index] = sampler;
}

}  // namespace s3d::detail
