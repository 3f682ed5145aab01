#include "render/gl/gl.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

namespace s3d::detail {
namespace {

using ProcLoader = std::function<void*(const char*)>;

GLADapiproc loadFunction(void* loader, const char* name) {
    return reinterpret_cast<GLADapiproc>((*static_cast<ProcLoader*>(loader))(name));
}

std::string_view toText(const GLubyte* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

}  // namespace

Gl::Gl(const ProcLoader& getProcAddress) : GladGLContext{} {
    if (!getProcAddress) throw std::invalid_argument("Renderer: the options need getProcAddress");
    ProcLoader loader = getProcAddress;
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(loadFunction(&loader, "glGetString"));
    const std::string_view version = getString == nullptr ? "" : toText(getString(GL_VERSION));
    if (version.empty()) throw Error(ErrorCode::Graphics, {}, "no OpenGL context is current");

    es_ = version.starts_with("OpenGL ES");
    webGl_ = version.find("WebGL") != std::string_view::npos;
    const int loaded = es_ ? gladLoadGLES2ContextUserPtr(this, loadFunction, &loader)
                           : gladLoadGLContextUserPtr(this, loadFunction, &loader);
    if (loaded < (es_ ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
        throw Error(ErrorCode::Graphics, {},
                    fmt::format("OpenGL 3.3 or OpenGL ES 3.0 is needed, and the context is {}", version));
    }
    for (GLint i = 0, count = integer(GL_NUM_EXTENSIONS); i < count; ++i)
        extensions_.emplace(toText(GetStringi(GL_EXTENSIONS, static_cast<GLuint>(i))));
    if (hasExtension(es_ ? "GL_EXT_clip_control" : "GL_ARB_clip_control"))
        ClipControl = reinterpret_cast<decltype(ClipControl)>(loader(es_ ? "glClipControlEXT" : "glClipControl"));
    if (es_) indexCount_ = std::uint64_t{static_cast<std::uint32_t>(integer(GL_MAX_ELEMENT_INDEX))} + 1;
    listSettings();
}

void Gl::listSettings() {
    const auto add = [](std::vector<Setting>& settings, GLint value, std::initializer_list<GLenum> names) {
        for (const GLenum name : names) settings.push_back({name, value});
    };
    add(switches_, 0,
        {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER, GL_RASTERIZER_DISCARD,
         GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_POLYGON_OFFSET_FILL});
    add(pixelStores_, 4, {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT});
    add(pixelStores_, 0,
        {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS,
         GL_UNPACK_SKIP_ROWS});
    if (es_) return;

    // `GL_FRAMEBUFFER_SRGB` is off because the shaders encode sRGB themselves.
    add(switches_, 0,
        {GL_FRAMEBUFFER_SRGB, GL_PRIMITIVE_RESTART, GL_COLOR_LOGIC_OP, GL_DEPTH_CLAMP, GL_LINE_SMOOTH,
         GL_POLYGON_SMOOTH, GL_SAMPLE_MASK, GL_SAMPLE_ALPHA_TO_ONE});
    for (GLenum plane = 0; plane < 8; ++plane) add(switches_, 0, {GL_CLIP_DISTANCE0 + plane});
    add(switches_, 1, {GL_MULTISAMPLE, GL_TEXTURE_CUBE_MAP_SEAMLESS});
    add(pixelStores_, 0, {GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES});
    constexpr GLenum alphaTest = 0x0BC0;
    constexpr GLenum polygonStipple = 0x0B42;
    if ((integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0)
        add(switches_, 0, {alphaTest, polygonStipple});
}

void Gl::setDepthRange(float from, float to, float cleared) const {
    if (es_) {
        DepthRangef(from, to);
        ClearDepthf(cleared);
    } else {
        DepthRange(static_cast<double>(from), static_cast<double>(to));
        ClearDepth(static_cast<double>(cleared));
    }
}

std::string Gl::description() const {
    return fmt::format("{}{} on {}", es_ ? "" : "OpenGL ", toText(GetString(GL_VERSION)),
                       toText(GetString(GL_RENDERER)));
}

GLint Gl::integer(GLenum name) const {
    GLint value = 0;
    GetIntegerv(name, &value);
    return value;
}

int Gl::longestDrawnSide() const {
    std::array<GLint, 2> viewport{};
    GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    return std::min({integer(GL_MAX_RENDERBUFFER_SIZE), viewport[0], viewport[1]});
}

int Gl::mostSamples(GLenum format) const {
    GLint most = integer(GL_MAX_SAMPLES);
    if (es_) GetInternalformativ(GL_RENDERBUFFER, format, GL_SAMPLES, 1, &most);
    return most;
}

void Gl::checkIndexRange(std::size_t vertices, std::string_view whoHas, const std::string& file) const {
    if (vertices <= indexCount_) return;
    throw Error(
        ErrorCode::Graphics, {.file = file},
        fmt::format("{} {} vertices, and the driver takes indices up to {}", whoHas, vertices, indexCount_ - 1));
}

void Gl::checkMemory(const std::string& file) const {
    bool exhausted = false;
    // The loop is bounded, because a lost context reports an error for ever.
    for (int i = 0; i < 16; ++i) {
        const GLenum error = GetError();
        if (error == GL_NO_ERROR) break;
        exhausted = exhausted || error == GL_OUT_OF_MEMORY;
    }
    if (exhausted) throw Error(ErrorCode::Graphics, {.file = file}, "the graphics driver is out of memory");
}

}  // namespace s3d::detail
