#include "render/gl/shader_compiler.h"

#include <charconv>

#include <fmt/format.h>

#include "core/text.h"
#include "render/gl/shader_source.h"

namespace s3d::detail {
namespace {

std::string preambleFor(const Gl& gl) {
    if (!gl.isEs()) return "#version 330 core\n";
    return "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
           "precision highp samplerCube;\n";
}

/// Compiles one stage and attaches it to `program`, which then owns the shader. Returns the driver's log if the source
/// does not compile.
std::string compileAndAttach(const Gl& gl, GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = gl.CreateShader(stage);
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    if (compiled == GL_FALSE) gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return log.data();
}

/// The first line that speaks of an error, and not of a warning. AMD's logs begin with a heading, "... with the
/// following errors:", which is passed over.
std::string_view firstErrorOf(std::string_view log) {
    for (std::string_view rest = log; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        const auto holds = [line](std::string_view word) { return line.find(word) != std::string_view::npos; };
        if ((holds("error") || holds("ERROR")) && !holds("following errors")) return line;
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return log.substr(0, log.find('\n'));
}

Error refusalOf(const Gl& gl, const ShaderKey& key, const std::string& log) {
    if (key.custom == nullptr)
        return {ErrorCode::Graphics, {}, fmt::format("{} refused a built-in shader: {}", gl.description(), log)};
    const std::string said = printable(firstErrorOf(log));
    if (const std::optional line = blamedLine(log); line && *line < firstOwnLine)
        return {ErrorCode::Graphics, {.file = key.custom->name(), .line = line}, "it does not compile: " + said};
    return {
        ErrorCode::Graphics,
        {.file = key.custom->name()},
        fmt::format("it must define vec4 {}, close its braces, and have no main: {}",
                    key.kind == ShaderKind::Effect ? "screenColor(vec2 uv)" : "surfaceColor(Surface surface)", said)};
}

}  // namespace

std::optional<std::size_t> blamedLine(std::string_view log) {
    const std::string_view message = firstErrorOf(log);
    const std::size_t source = message.find_first_of("0123456789");
    const std::size_t separator = message.find_first_not_of("0123456789", source);
    if (separator == std::string_view::npos || (message[separator] != ':' && message[separator] != '('))
        return std::nullopt;
    std::size_t line = 0;
    std::from_chars(message.data() + separator + 1, message.data() + message.size(), line);
    return line == 0 ? std::nullopt : std::optional(line);
}

GLuint compileProgram(const Gl& gl, const ShaderKey& key) {
    const GLuint program = gl.CreateProgram();
    std::string log = compileAndAttach(gl, program, GL_VERTEX_SHADER, preambleFor(gl) + vertexSourceOf(key));
    log += compileAndAttach(gl, program, GL_FRAGMENT_SHADER, preambleFor(gl) + fragmentSourceOf(key));
    gl.LinkProgram(program);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) return program;

    std::array<char, 2048> linkLog{};
    gl.GetProgramInfoLog(program, linkLog.size(), nullptr, linkLog.data());
    gl.DeleteProgram(program);
    throw refusalOf(gl, key, log + linkLog.data());
}

}  // namespace s3d::detail
