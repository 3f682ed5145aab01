#include "render/gl/saved_state.h"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

namespace s3d::detail {
namespace {

/// The last two parameters exist only with `Gl::ClipControl`.
constexpr std::array<GLenum, 19> savedIntegers{GL_CURRENT_PROGRAM,
                                               GL_VERTEX_ARRAY_BINDING,
                                               GL_ARRAY_BUFFER_BINDING,
                                               GL_PIXEL_PACK_BUFFER_BINDING,
                                               GL_PIXEL_UNPACK_BUFFER_BINDING,
                                               GL_RENDERBUFFER_BINDING,
                                               GL_ACTIVE_TEXTURE,
                                               GL_BLEND_SRC_RGB,
                                               GL_BLEND_DST_RGB,
                                               GL_BLEND_SRC_ALPHA,
                                               GL_BLEND_DST_ALPHA,
                                               GL_BLEND_EQUATION_RGB,
                                               GL_BLEND_EQUATION_ALPHA,
                                               GL_DEPTH_FUNC,
                                               GL_DEPTH_WRITEMASK,
                                               GL_CULL_FACE_MODE,
                                               GL_FRONT_FACE,
                                               Gl::clipOrigin,
                                               Gl::clipDepthMode};

constexpr std::array<std::pair<GLenum, GLenum>, 3> textureBindings{
    {{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
     {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
     {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY}}};

}  // namespace

SavedBindings::SavedBindings(const Gl& gl)
    : gl_(&gl),
      draw_(static_cast<GLuint>(gl.integer(GL_DRAW_FRAMEBUFFER_BINDING))),
      read_(static_cast<GLuint>(gl.integer(GL_READ_FRAMEBUFFER_BINDING))) {
    gl.GetIntegerv(GL_VIEWPORT, glm::value_ptr(viewport_));
}

void SavedBindings::restore() const {
    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_);
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, read_);
    gl_->Viewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
}

SavedState::SavedState(const Gl& gl) : gl_(&gl) {
    for (std::size_t i = 0; i < gl.switches().size(); ++i)
        enabled_.at(i) = gl.IsEnabled(gl.switches()[i].name) != GL_FALSE;
    for (std::size_t i = 0; i < gl.pixelStores().size(); ++i) pixelStores_.at(i) = gl.integer(gl.pixelStores()[i].name);
    for (std::size_t i = 0; i < savedIntegers.size() - (gl.ClipControl == nullptr ? 2 : 0); ++i)
        integers_.at(i) = gl.integer(savedIntegers[i]);
    for (GLuint unit = 0; unit < units_.size(); ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (std::size_t i = 0; i < textureBindings.size(); ++i)
            units_[unit].textures[i] = gl.integer(textureBindings[i].second);
        units_[unit].sampler = gl.integer(GL_SAMPLER_BINDING);
    }
    // Attribute 0 is skipped: the library always reads it from an array, and never sets its constant.
    for (GLuint i = 1; i < attributes_.size(); ++i)
        gl.GetVertexAttribfv(i, GL_CURRENT_VERTEX_ATTRIB, glm::value_ptr(attributes_[i]));
    gl.GetBooleanv(GL_COLOR_WRITEMASK, colorMask_.data());
    gl.GetIntegerv(GL_SCISSOR_BOX, glm::value_ptr(scissor_));
    gl.GetFloatv(GL_COLOR_CLEAR_VALUE, glm::value_ptr(clearColor_));
    gl.GetFloatv(GL_DEPTH_RANGE, glm::value_ptr(depthRange_));
    gl.GetFloatv(GL_DEPTH_CLEAR_VALUE, &clearDepth_);
    gl.GetFloatv(GL_LINE_WIDTH, &lineWidth_);
    if (!gl.isEs()) gl.GetIntegerv(GL_POLYGON_MODE, polygonMode_.data());
}

SavedState::~SavedState() {
    const Gl& gl = *gl_;
    for (std::size_t i = 0; i < gl.switches().size(); ++i)
        (enabled_[i] ? gl.Enable : gl.Disable)(gl.switches()[i].name);
    for (std::size_t i = 0; i < gl.pixelStores().size(); ++i) gl.PixelStorei(gl.pixelStores()[i].name, pixelStores_[i]);
    for (GLuint unit = 0; unit < units_.size(); ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (std::size_t i = 0; i < textureBindings.size(); ++i) {
            // The saved texture may be one of the library's own that has been deleted since. The same goes for the
            // program.
            const auto texture = static_cast<GLuint>(units_[unit].textures[i]);
            gl.BindTexture(textureBindings[i].first, texture != 0 && gl.IsTexture(texture) == GL_FALSE ? 0 : texture);
        }
        gl.BindSampler(unit, static_cast<GLuint>(units_[unit].sampler));
    }
    for (GLuint i = 1; i < attributes_.size(); ++i) gl.VertexAttrib4fv(i, glm::value_ptr(attributes_[i]));
    gl.ActiveTexture(saved(GL_ACTIVE_TEXTURE));
    gl.UseProgram(gl.IsProgram(saved(GL_CURRENT_PROGRAM)) == GL_FALSE ? 0 : saved(GL_CURRENT_PROGRAM));
    gl.BindVertexArray(saved(GL_VERTEX_ARRAY_BINDING));
    gl.BindBuffer(GL_ARRAY_BUFFER, saved(GL_ARRAY_BUFFER_BINDING));
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, saved(GL_PIXEL_PACK_BUFFER_BINDING));
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, saved(GL_PIXEL_UNPACK_BUFFER_BINDING));
    gl.BindRenderbuffer(GL_RENDERBUFFER, saved(GL_RENDERBUFFER_BINDING));
    restoreRaster();
}

GLuint SavedState::saved(GLenum name) const {
    return static_cast<GLuint>(
        integers_[static_cast<std::size_t>(std::ranges::find(savedIntegers, name) - savedIntegers.begin())]);
}

void SavedState::restoreRaster() const {
    const Gl& gl = *gl_;
    gl.BlendFuncSeparate(saved(GL_BLEND_SRC_RGB), saved(GL_BLEND_DST_RGB), saved(GL_BLEND_SRC_ALPHA),
                         saved(GL_BLEND_DST_ALPHA));
    gl.BlendEquationSeparate(saved(GL_BLEND_EQUATION_RGB), saved(GL_BLEND_EQUATION_ALPHA));
    gl.DepthFunc(saved(GL_DEPTH_FUNC));
    gl.DepthMask(static_cast<GLboolean>(saved(GL_DEPTH_WRITEMASK)));
    gl.CullFace(saved(GL_CULL_FACE_MODE));
    gl.FrontFace(saved(GL_FRONT_FACE));
    gl.ColorMask(colorMask_[0], colorMask_[1], colorMask_[2], colorMask_[3]);
    gl.Scissor(scissor_.x, scissor_.y, scissor_.z, scissor_.w);
    gl.ClearColor(clearColor_.r, clearColor_.g, clearColor_.b, clearColor_.a);
    gl.LineWidth(lineWidth_);
    gl.setDepthRange(depthRange_.x, depthRange_.y, clearDepth_);
    if (gl.ClipControl != nullptr) gl.ClipControl(saved(Gl::clipOrigin), saved(Gl::clipDepthMode));
    if (gl.isEs()) return;
    // Only the compatibility profile has a mode for each side.
    if (polygonMode_[1] == 0 || polygonMode_[1] == polygonMode_[0])
        return gl.PolygonMode(GL_FRONT_AND_BACK, static_cast<GLenum>(polygonMode_[0]));
    gl.PolygonMode(GL_FRONT, static_cast<GLenum>(polygonMode_[0]));
    gl.PolygonMode(GL_BACK, static_cast<GLenum>(polygonMode_[1]));
}

}  // namespace s3d::detail
