#include "render/gl/gl.h"

#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

namespace s3d::detail {
namespace {

using Loader = std::function<void*(const char*)>;

GLADapiproc loadFunction(void* loader, const char* name) {
    return reinterpret_cast<GLADapiproc>((*static_cast<Loader*>(loader))(name));
}

std::string_view toText(const GLubyte* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

}  // namespace

Gl::Gl(const Loader& getProcAddress) : GladGLContext{} {
    if (!getProcAddress) throw std::invalid_argument("Renderer: the options need getProcAddress");
    Loader loader = getProcAddress;
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(loadFunction(&loader, "glGetString"));
    const std::string_view version = getString == nullptr ? "" : toText(getString(GL_VERSION));
    if (version.empty()) throw Error(ErrorCode::Graphics, {}, "no OpenGL context is current");

    es_ = version.starts_with("OpenGL ES");
    const int loaded = es_ ? gladLoadGLES2ContextUserPtr(this, loadFunction, &loader)
                           : gladLoadGLContextUserPtr(this, loadFunction, &loader);
    if (loaded < (es_ ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
        throw Error(ErrorCode::Graphics, {},
                    fmt::format("OpenGL 3.3 or OpenGL ES 3.0 is needed, and the context is {}", version));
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

void Gl::checkMemory(const std::string& file) const {
    bool exhausted = false;
    // Bounded, because a lost context reports an error for ever.
    for (int i = 0; i < 16; ++i) {
        const GLenum error = GetError();
        if (error == GL_NO_ERROR) break;
        exhausted = exhausted || error == GL_OUT_OF_MEMORY;
    }
    if (exhausted) throw Error(ErrorCode::Graphics, {.file = file}, "the graphics driver is out of memory");
}

}  // namespace s3d::detail
