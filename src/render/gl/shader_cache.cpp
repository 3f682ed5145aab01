#include "render/gl/shader_cache.h"

#include <fmt/format.h>

#include "render/frame_plan.h"
#include "shader_sources.h"

namespace s3d::detail {
namespace {

std::string preambleFor(const Gl& gl, ShaderKey key) {
    std::string text = gl.isEs() ? "#version 300 es\n" : "#version 330 core\n";
    if (gl.isEs()) text += "precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
    text += fmt::format("#define INSTANCE_TEXTURE_SIDE {}u\n#define TEXELS_PER_INSTANCE {}\n#define MOST_LIGHTS {}\n",
                        instanceTextureSide, texelsPerInstance, Light::mostInScene);
    if (key.distanceField) text += "#define DISTANCE_FIELD\n";
    if (key.skinned) text += "#define SKINNED\n";
    if (key.lit) text += "#define LIT\n";
    if (key.usesAlpha) text += "#define USES_ALPHA\n";
    if (key.blendsAlpha) text += "#define BLENDS_ALPHA\n";
    if (key.opacityMap) text += "#define OPACITY_MAP\n";
    return text + "#line 1\n";
}

/// The shader lives on with the program. Returns the driver's log.
std::string compileAndAttach(const Gl& gl, GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = gl.CreateShader(stage);
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    std::array<char, 2048> log{};
    gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return log.data();
}

GLuint link(const Gl& gl, ShaderKey key) {
    const std::string preamble = preambleFor(gl, key);
    const GLuint program = gl.CreateProgram();
    std::string log = compileAndAttach(gl, program, GL_VERTEX_SHADER, preamble + (key.quads ? quad_vert : mesh_vert));
    log += compileAndAttach(gl, program, GL_FRAGMENT_SHADER, preamble + (key.quads ? quad_frag : mesh_frag));
    gl.LinkProgram(program);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) return program;

    std::array<char, 2048> linkLog{};
    gl.GetProgramInfoLog(program, linkLog.size(), nullptr, linkLog.data());
    gl.DeleteProgram(program);
    throw Error(ErrorCode::Graphics, {},
                fmt::format("{} refused the {} shader: {}{}", gl.description(), key.quads ? "quad" : "mesh", log,
                            linkLog.data()));
}

}  // namespace

ShaderCache::~ShaderCache() {
    // A program that is in use would outlive its deletion.
    const auto current = static_cast<GLuint>(gl_->integer(GL_CURRENT_PROGRAM));
    for (const auto& [key, program] : programs_) {
        if (program.name == current) gl_->UseProgram(0);
        gl_->DeleteProgram(program.name);
    }
}

Program& ShaderCache::use(ShaderKey key) {
    auto found = programs_.find(key);
    if (found == programs_.end()) found = programs_.emplace(key, build(key)).first;
    state_->useProgram(found->second.name);
    return found->second;
}

Program ShaderCache::build(ShaderKey key) const {
    const GLuint name = link(*gl_, key);
    const auto locate = [&](const char* uniform) { return gl_->GetUniformLocation(name, uniform); };
    state_->useProgram(name);
    gl_->Uniform1i(locate("uTexture"), static_cast<GLint>(TextureUnit::Surface));
    gl_->Uniform1i(locate("uOpacityMap"), static_cast<GLint>(TextureUnit::OpacityMap));
    gl_->Uniform1i(locate("uInstances"), static_cast<GLint>(TextureUnit::Instances));
    return {.name = name,
            .viewProjection = locate("uViewProjection"),
            .tint = locate("uTint"),
            .distance = locate("uDistance"),
            .uvTransform = locate("uUvTransform"),
            .firstTexel = locate("uFirstTexel"),
            .alphaCutoff = locate("uAlphaCutoff"),
            .opacityChannels = locate("uOpacityChannels"),
            .lights = locate("uLights"),
            .lightCount = locate("uLightCount")};
}

}  // namespace s3d::detail
