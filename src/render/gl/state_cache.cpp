#include "render/gl/state_cache.h"

namespace s3d::detail {
namespace {

template <typename Value>
bool changes(std::optional<Value>& known, Value wanted) {
    return std::exchange(known, wanted) != wanted;
}

}  // namespace

void StateCache::reset() {
    known_ = {};
    const Gl& gl = *gl_;
    constexpr std::array<GLenum, 7> alwaysOff{GL_SCISSOR_TEST,       GL_STENCIL_TEST,    GL_DITHER,
                                              GL_RASTERIZER_DISCARD, GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE,
                                              GL_POLYGON_OFFSET_FILL};
    for (const GLenum capability : alwaysOff) gl.Disable(capability);
    if (gl.isEs()) {
        gl.DepthRangef(0, 1);
        gl.ClearDepthf(1);
    } else {
        // The shaders encode sRGB themselves.
        constexpr std::array<GLenum, 4> offOnDesktop{GL_FRAMEBUFFER_SRGB, GL_PRIMITIVE_RESTART, GL_COLOR_LOGIC_OP,
                                                     GL_DEPTH_CLAMP};
        for (const GLenum capability : offOnDesktop) gl.Disable(capability);
        gl.Enable(GL_MULTISAMPLE);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        gl.DepthRange(0, 1);
        gl.ClearDepth(1);
    }
    gl.DepthFunc(GL_LEQUAL);
    gl.BlendEquation(GL_FUNC_ADD);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl.PixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
    gl.PixelStorei(GL_UNPACK_SKIP_ROWS, 0);
}

void StateCache::setRaster(RasterState raster) {
    if (!changes(known_.raster, raster)) return;
    enable(GL_DEPTH_TEST, raster.depth != DepthMode::Off);
    gl_->DepthMask(raster.depth == DepthMode::TestAndWrite ? GL_TRUE : GL_FALSE);
    enable(GL_BLEND, raster.blends);
    const GLboolean color = raster.writesColor ? GL_TRUE : GL_FALSE;
    gl_->ColorMask(color, color, color, color);
    enable(GL_CULL_FACE, raster.culling != Culling::None);
    gl_->CullFace(raster.culling == Culling::Front ? GL_FRONT : GL_BACK);
    gl_->FrontFace(raster.clockwise ? GL_CW : GL_CCW);
}

void StateCache::setBlendFunc(BlendFunc blendFunc) {
    constexpr std::array<GLenum, 10> factors{GL_ZERO,      GL_ONE,
                                             GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                             GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                             GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                             GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
    if (!changes(known_.blendFunc, blendFunc)) return;
    gl_->BlendFunc(factors.at(static_cast<std::size_t>(blendFunc.source)),
                   factors.at(static_cast<std::size_t>(blendFunc.destination)));
}

void StateCache::setScissor(std::optional<glm::ivec4> box) {
    if (std::exchange(known_.scissor, box) == box) return;
    enable(GL_SCISSOR_TEST, box.has_value());
    if (box) gl_->Scissor(box->x, box->y, box->z, box->w);
}

void StateCache::useProgram(GLuint program) {
    if (changes(known_.program, program)) gl_->UseProgram(program);
}

void StateCache::bindVertexArray(GLuint vertexArray) {
    if (changes(known_.vertexArray, vertexArray)) gl_->BindVertexArray(vertexArray);
}

void StateCache::bindTexture(TextureUnit unit, GLuint texture) {
    const auto index = static_cast<GLuint>(unit);
    if (changes(known_.activeUnit, unit)) gl_->ActiveTexture(GL_TEXTURE0 + index);
    if (changes(known_.textures[index], texture)) gl_->BindTexture(GL_TEXTURE_2D, texture);
}

void StateCache::bindSampler(TextureUnit unit, GLuint sampler) {
    const auto index = static_cast<GLuint>(unit);
    if (changes(known_.samplers[index], sampler)) gl_->BindSampler(index, sampler);
}

}  // namespace s3d::detail
