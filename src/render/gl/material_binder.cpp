#include "render/gl/material_binder.h"

#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

using UniformTexture = std::shared_ptr<const Texture>;

Sampling samplingOf(const Material& material, bool premultiplied) {
    return {material.filter, material.wrapU, material.wrapV, premultiplied};
}

/// Nothing for a type that `Uniform` lacks.
std::optional<Uniform> zeroOf(GLenum type) {
    switch (type) {
        case GL_FLOAT: return 0.0f;
        case GL_INT:
        case GL_BOOL: return 0;
        case GL_FLOAT_VEC2: return glm::vec2(0);
        case GL_FLOAT_VEC3: return glm::vec3(0);
        case GL_FLOAT_VEC4: return glm::vec4(0);
        case GL_FLOAT_MAT4: return glm::mat4(0);
        case GL_SAMPLER_2D:
        case GL_SAMPLER_CUBE: return UniformTexture();
        default: return std::nullopt;
    }
}

}  // namespace

void MaterialBinder::bind(const Material& material, const ShaderKey& key, const Program& program) const {
    const bool usesAlpha = key.has(Feature::UsesAlpha);
    for (std::size_t i = 0; i < materialMaps.size(); ++i) {
        if (!key.hasMap(i)) continue;
        const MaterialMap& map = materialMaps[i];
        textures_->bind(program.unitOfMap(i), (material.*map.member).get(),
                        samplingOf(material, usesAlpha && map.use != MapUse::WithLight));
    }
    if (usesAlpha) {
        const CompressedImage* blocks = material.texture ? material.texture->compressed() : nullptr;
        gl_->Uniform1i(program[Slot::Premultiplied],
                       material.texture && (blocks == nullptr || blocks->premultiplied) ? 1 : 0);
    }
    if (usesAlpha && material.opacityMap) {
        const glm::vec4 channels =
            material.opacityMap->hasAlpha() ? glm::vec4(0, 0, 0, 1) : glm::vec4(0.25f, 0.5f, 0.25f, 0);
        gl_->Uniform4fv(program[Slot::OpacityChannels], 1, glm::value_ptr(channels));
    }
    if (key.has(Feature::Custom)) bindCustom(material, program);
}

/// It sets each uniform, so that none keeps the value of another material with the same shader.
void MaterialBinder::bindCustom(const Material& material, const Program& program) const {
    const auto warn = [&](std::string_view name, std::string_view problem) {
        warnings_->add({WarningCode::Repaired,
                        {.file = material.shader->name()},
                        fmt::format("the uniform {} {}", quote(name), problem)});
    };
    const Sampling sampling = samplingOf(material, false);
    std::size_t used = 0;
    for (const CustomUniform& uniform : program.customUniforms()) {
        const auto given = material.uniforms.find(uniform.name);
        if (given != material.uniforms.end()) {
            ++used;
            if (setUniform(uniform, given->second, sampling)) continue;
            warn(uniform.name, "has another type than the value that the material gives it, and is left 0");
        }
        if (const std::optional zero = zeroOf(uniform.type)) (void)setUniform(uniform, *zero, sampling);
    }
    if (used == material.uniforms.size()) return;
    // The driver drops those that have no effect, so only the source can tell a slip of the pen.
    for (const auto& [name, value] : material.uniforms) {
        if (material.shader->source().find(std::string_view(name).substr(0, name.find_first_of("[."))) ==
            std::string::npos)
            warn(name, "is given by a material, and the shader has none of that name");
    }
}

bool MaterialBinder::setUniform(const CustomUniform& uniform, const Uniform& value, Sampling sampling) const {
    const Gl& gl = *gl_;
    const std::optional zero = zeroOf(uniform.type);
    const GLint at = uniform.location;
    if (uniform.type == GL_FLOAT && std::holds_alternative<int>(value)) {
        gl.Uniform1f(at, static_cast<float>(std::get<int>(value)));
        return true;
    }
    if (!zero || zero->index() != value.index()) return false;
    switch (uniform.type) {
        case GL_FLOAT: gl.Uniform1f(at, std::get<float>(value)); break;
        case GL_FLOAT_VEC2: gl.Uniform2fv(at, 1, glm::value_ptr(std::get<glm::vec2>(value))); break;
        case GL_FLOAT_VEC3: gl.Uniform3fv(at, 1, glm::value_ptr(std::get<glm::vec3>(value))); break;
        case GL_FLOAT_VEC4: gl.Uniform4fv(at, 1, glm::value_ptr(std::get<glm::vec4>(value))); break;
        case GL_FLOAT_MAT4: gl.UniformMatrix4fv(at, 1, GL_FALSE, glm::value_ptr(std::get<glm::mat4>(value))); break;
        case GL_SAMPLER_2D: textures_->bind(uniform.unit, std::get<UniformTexture>(value).get(), sampling); break;
        case GL_SAMPLER_CUBE:
            textures_->bindCube(uniform.unit, std::get<UniformTexture>(value).get(), sampling.filter);
            break;
        default: gl.Uniform1i(at, std::get<int>(value)); break;
    }
    return true;
}

}  // namespace s3d::detail
