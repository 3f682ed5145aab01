#include "support/gl_host.h"

#include <array>

namespace s3d::test {
namespace {

constexpr GLuint hostUnits = 16;

GLuint generate(PFNGLGENBUFFERSPROC function) {
    GLuint name = 0;
    function(1, &name);
    return name;
}

}  // namespace

GlHost::GlHost(const Director& director, GraphicsApi api)
    : es_(api == GraphicsApi::OpenGLES30),
      switches_{GL_BLEND,
                GL_CULL_FACE,
                GL_DEPTH_TEST,
                GL_SCISSOR_TEST,
                GL_STENCIL_TEST,
                GL_SAMPLE_COVERAGE,
                GL_POLYGON_OFFSET_FILL,
                GL_RASTERIZER_DISCARD,
                GL_SAMPLE_ALPHA_TO_COVERAGE},
      pixelStores_{GL_PACK_ALIGNMENT,   GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_ROWS,   GL_PACK_SKIP_PIXELS,
                   GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS} {
    const GLADuserptrloadfunc load = [](void* host, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<const Director**>(host))->getProcAddress(name));
    };
    const Director* host = &director;
    (es_ ? gladLoadGLES2ContextUserPtr : gladLoadGLContextUserPtr)(&gl, load, static_cast<void*>(&host));
    if (!es_)
        switches_.insert(switches_.end(), {GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_CLIP_DISTANCE0, GL_DEPTH_CLAMP});

    gl.BindFramebuffer(GL_FRAMEBUFFER, generate(gl.GenFramebuffers));
    for (const auto& [format, place] : {std::pair<GLenum, GLenum>(GL_RGBA8, GL_COLOR_ATTACHMENT0),
                                        std::pair<GLenum, GLenum>(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT)}) {
        const GLuint buffer = generate(gl.GenRenderbuffers);
        gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
        gl.RenderbufferStorage(GL_RENDERBUFFER, format, side, side);
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    }
    gl.Viewport(0, 0, side, side);
}

void GlHost::dirty() {
    for (const GLenum name : switches_) gl.Enable(name);
    for (const GLenum name : pixelStores_) gl.PixelStorei(name, 8);
    gl.BlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO);
    gl.BlendEquationSeparate(GL_FUNC_REVERSE_SUBTRACT, GL_MIN);
    gl.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    gl.ClearColor(1, 0, 1, 0);
    gl.CullFace(GL_FRONT_AND_BACK);
    gl.FrontFace(GL_CW);
    gl.DepthFunc(GL_NEVER);
    gl.DepthMask(GL_FALSE);
    gl.PolygonOffset(100, 100);
    gl.StencilFunc(GL_NEVER, 1, 1);
    gl.Scissor(1, 2, 3, 4);
    if (es_) {
        gl.DepthRangef(1, 1);  // WebGL refuses a reversed range.
        gl.ClearDepthf(0);
    } else {
        gl.DepthRange(1, 0);
        gl.ClearDepth(0);
        gl.LogicOp(GL_INVERT);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    }
    dirtyBindings();
}

void GlHost::dirtyBindings() {
    gl.BindVertexArray(generate(gl.GenVertexArrays));
    for (const int target : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
        gl.BindBuffer(static_cast<GLenum>(target), generate(gl.GenBuffers));
    for (GLuint unit = hostUnits; unit-- > 0;) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const int target : {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY})
            gl.BindTexture(static_cast<GLenum>(target), generate(gl.GenTextures));
        gl.BindSampler(unit, generate(gl.GenSamplers));
        gl.VertexAttrib4f(unit, 0.5f, 0, 2, 0);
    }
    gl.ActiveTexture(GL_TEXTURE5);

    const GLuint program = gl.CreateProgram();
    const std::array<const char*, 2> source{es_ ? "#version 300 es\n" : "#version 330\n", "void main() {}"};
    for (const int stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = gl.CreateShader(static_cast<GLenum>(stage));
        gl.ShaderSource(shader, 2, source.data(), nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program, shader);
    }
    gl.LinkProgram(program);
    gl.UseProgram(program);
}

std::map<std::string, std::vector<float>> GlHost::state() const {
    std::map<std::string, std::vector<float>> all;
    const auto read = [&](GLenum name, const std::string& prefix = "") {
        gl.GetFloatv(name, all.emplace(prefix + std::to_string(name), 4).first->second.data());
    };
    for (const GLenum name : switches_) all[std::to_string(name)] = {static_cast<float>(gl.IsEnabled(name))};
    for (const GLenum name : pixelStores_) read(name);
    for (const GLenum name : std::initializer_list<GLenum>{
             // clang-format off
             GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB,
             GL_BLEND_EQUATION_ALPHA, GL_COLOR_WRITEMASK, GL_COLOR_CLEAR_VALUE, GL_CULL_FACE_MODE, GL_FRONT_FACE,
             GL_DEPTH_FUNC, GL_DEPTH_WRITEMASK, GL_DEPTH_RANGE, GL_DEPTH_CLEAR_VALUE, GL_POLYGON_OFFSET_FACTOR,
             GL_POLYGON_OFFSET_UNITS, GL_STENCIL_FUNC, GL_SCISSOR_BOX, GL_VIEWPORT, GL_CURRENT_PROGRAM,
             GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING,
             GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_RENDERBUFFER_BINDING,
             GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING, GL_ACTIVE_TEXTURE,
             // clang-format on
         }) {
        read(name);
    }
    if (!es_) read(GL_POLYGON_MODE);

    GLint active = 0;
    gl.GetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < hostUnits; ++unit) {
        const std::string prefix = "unit " + std::to_string(unit) + ": ";
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const int name :
             {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_CUBE_MAP, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_BINDING})
            read(static_cast<GLenum>(name), prefix);
        if (unit > 0) gl.GetVertexAttribfv(unit, GL_CURRENT_VERTEX_ATTRIB, all.emplace(prefix, 4).first->second.data());
    }
    gl.ActiveTexture(static_cast<GLenum>(active));
    return all;
}

Image GlHost::picture() const {
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (const GLenum name : std::span(pixelStores_).first(4)) gl.PixelStorei(name, name == GL_PACK_ALIGNMENT ? 4 : 0);
    Image image = Image::filled({side, side}, Pixel(0));
    for (int y = 0; y < side; ++y) gl.ReadPixels(0, side - 1 - y, side, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    return image;
}

}  // namespace s3d::test
