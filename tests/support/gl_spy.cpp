#include "support/gl_spy.h"

#include <map>

#include <glad/gl.h>

namespace s3d::test {
namespace {

// GL's functions take no pointer to the caller's data.
struct SpyAccount {
    std::string hidden;
    std::string shown;
    std::size_t slowCalls = 0;
    std::ptrdiff_t liveObjects = 0;
    std::map<GLenum, GLint> limits{};
    int checksUntilFull = -1;
    std::size_t waitingMaps = 0;
    GLuint lastBoundTexture = 0;
    std::vector<GLuint> rewrittenTextures{};
    std::string shaderLog{};
} spyAccount;

/// Returns a function that calls `watch` with the arguments, and then the real one.
template <typename Result, typename... Arguments, typename Watch>
void* watched(Result(GLAD_API_PTR* function)(Arguments...), Watch /*watch*/) {
    // Each lambda has a type of its own, and so its own instance of this.
    static Result(GLAD_API_PTR * real)(Arguments...) = nullptr;
    real = function;
    Result(GLAD_API_PTR * wrapper)(Arguments...) = [](Arguments... arguments) {
        Watch{}(arguments...);
        return real(arguments...);
    };
    return reinterpret_cast<void*>(wrapper);
}

template <int Kind, int Sign>
void* counted(void* function) {
    using Function = std::conditional_t<Sign == 1, PFNGLGENBUFFERSPROC, PFNGLDELETEBUFFERSPROC>;
    return watched(reinterpret_cast<Function>(function), [](GLsizei count, const GLuint* /*names*/) {
        spyAccount.liveObjects += std::ptrdiff_t{Sign} * count;
    });
}

template <int... Kinds>
void* countingObjects(std::string_view name, void* function, std::integer_sequence<int, Kinds...> /*kinds*/) {
    const std::array<std::string, sizeof...(Kinds)> kinds{"Buffers",  "Framebuffers", "Renderbuffers",
                                                          "Samplers", "Textures",     "VertexArrays"};
    ((function = name == "glGen" + kinds[Kinds]      ? counted<Kinds, 1>(function)
                 : name == "glDelete" + kinds[Kinds] ? counted<Kinds, -1>(function)
                                                     : function),
     ...);
    if (name == "glCreateProgram")
        return watched(reinterpret_cast<PFNGLCREATEPROGRAMPROC>(function), [] { ++spyAccount.liveObjects; });
    if (name == "glCreateShader")
        return watched(reinterpret_cast<PFNGLCREATESHADERPROC>(function), [](GLenum) { ++spyAccount.liveObjects; });
    if (name == "glDeleteProgram")
        return watched(reinterpret_cast<PFNGLDELETEPROGRAMPROC>(function), [](GLuint) { --spyAccount.liveObjects; });
    if (name == "glDeleteShader")
        return watched(reinterpret_cast<PFNGLDELETESHADERPROC>(function), [](GLuint) { --spyAccount.liveObjects; });
    return function;
}

void* countingSlowCalls(std::string_view name, void* function) {
    if (name == "glCompileShader")
        return watched(reinterpret_cast<PFNGLCOMPILESHADERPROC>(function), [](GLuint) { ++spyAccount.slowCalls; });
    if (name == "glGenerateMipmap")
        return watched(reinterpret_cast<PFNGLGENERATEMIPMAPPROC>(function), [](GLenum) { ++spyAccount.slowCalls; });
    if (name == "glBufferData") {
        return watched(reinterpret_cast<PFNGLBUFFERDATAPROC>(function),
                       [](GLenum target, GLsizeiptr, const void* data, GLenum) {
                           if (target == GL_ARRAY_BUFFER && data != nullptr) ++spyAccount.slowCalls;
                       });
    }
    if (name != "glTexImage2D") return function;
    return watched(reinterpret_cast<PFNGLTEXIMAGE2DPROC>(function),
                   [](GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void* pixels) {
                       if (pixels != nullptr) ++spyAccount.slowCalls;
                   });
}

void* watchingUploads(std::string_view name, void* function) {
    if (name == "glMapBufferRange") {
        return watched(reinterpret_cast<PFNGLMAPBUFFERRANGEPROC>(function),
                       [](GLenum, GLintptr, GLsizeiptr, GLbitfield access) {
                           if ((access & GL_MAP_INVALIDATE_BUFFER_BIT) == 0) ++spyAccount.waitingMaps;
                       });
    }
    if (name == "glBindTexture") {
        return watched(reinterpret_cast<PFNGLBINDTEXTUREPROC>(function),
                       [](GLenum, GLuint texture) { spyAccount.lastBoundTexture = texture; });
    }
    if (name != "glTexSubImage2D") return function;
    return watched(reinterpret_cast<PFNGLTEXSUBIMAGE2DPROC>(function),
                   [](auto... /*arguments*/) { spyAccount.rewrittenTextures.push_back(spyAccount.lastBoundTexture); });
}

void* pretendingLogs(void* function) {
    static PFNGLGETSHADERINFOLOGPROC real = nullptr;
    real = reinterpret_cast<PFNGLGETSHADERINFOLOGPROC>(function);
    const PFNGLGETSHADERINFOLOGPROC wrapper = [](GLuint shader, GLsizei room, GLsizei* length, GLchar* log) {
        if (spyAccount.shaderLog.empty()) return real(shader, room, length, log);
        log[spyAccount.shaderLog.copy(log, static_cast<std::size_t>(room - 1))] = 0;
    };
    return reinterpret_cast<void*>(wrapper);
}

void* hidingExtensions(void* function) {
    static PFNGLGETSTRINGIPROC real = nullptr;
    real = reinterpret_cast<PFNGLGETSTRINGIPROC>(function);
    const PFNGLGETSTRINGIPROC wrapper = [](GLenum list, GLuint index) {
        const GLubyte* name = real(list, index);
        const bool hides =
            std::string_view(reinterpret_cast<const char*>(name)).find(spyAccount.hidden) != std::string_view::npos;
        return hides ? reinterpret_cast<const GLubyte*>(spyAccount.shown.c_str()) : name;
    };
    return reinterpret_cast<void*>(wrapper);
}

void* pretendingLimits(void* function) {
    static PFNGLGETINTEGERVPROC real = nullptr;
    real = reinterpret_cast<PFNGLGETINTEGERVPROC>(function);
    const PFNGLGETINTEGERVPROC wrapper = [](GLenum name, GLint* value) {
        real(name, value);
        if (spyAccount.limits.contains(name)) *value = spyAccount.limits[name];
    };
    return reinterpret_cast<void*>(wrapper);
}

void* runningOutOfMemory(void* function) {
    static PFNGLGETERRORPROC real = nullptr;
    real = reinterpret_cast<PFNGLGETERRORPROC>(function);
    const PFNGLGETERRORPROC wrapper = []() -> GLenum {
        return spyAccount.checksUntilFull-- == 0 ? GL_OUT_OF_MEMORY : real();
    };
    return reinterpret_cast<void*>(wrapper);
}

}  // namespace

GlSpy::GlSpy(const Director& director, std::string hidden, std::string shown) : director_(&director) {
    spyAccount = {std::move(hidden), std::move(shown)};
}

std::function<void*(const char*)> GlSpy::loader() const {
    return [director = director_](const char* name) {
        void* function = director->getProcAddress(name);
        if (name == std::string_view("glGetStringi") && !spyAccount.hidden.empty()) return hidingExtensions(function);
        if (name == std::string_view("glGetIntegerv")) return pretendingLimits(function);
        if (name == std::string_view("glGetError")) return runningOutOfMemory(function);
        if (name == std::string_view("glGetShaderInfoLog")) return pretendingLogs(function);
        function = watchingUploads(name, function);
        return countingSlowCalls(name, countingObjects(name, function, std::make_integer_sequence<int, 6>()));
    };
}

std::size_t GlSpy::waitingMaps() {
    return spyAccount.waitingMaps;
}

std::span<const unsigned> GlSpy::rewrittenTextures() {
    return spyAccount.rewrittenTextures;
}

void GlSpy::pretendShaderLog(std::string log) {
    spyAccount.shaderLog = std::move(log);
}

void GlSpy::pretend(unsigned limit, int value) {
    spyAccount.limits[limit] = value;
}

void GlSpy::runOutOfMemoryAfter(int checks) {
    spyAccount.checksUntilFull = checks;
}

std::size_t GlSpy::slowCalls() {
    return spyAccount.slowCalls;
}

std::ptrdiff_t GlSpy::liveObjects() {
    return spyAccount.liveObjects;
}

}  // namespace s3d::test
