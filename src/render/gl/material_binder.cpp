#include "render/gl/material_binder.h"

#include <bit>

#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

using UniformTexture = std::shared_ptr<const Texture>;

Sampler samplerOf(const Material& material) {
    return {material.wrapU, material.wrapV, material.filter};
}

/// The two rows of a map's UV transform, in the layout that `s3dOwnUv` reads.
std::array<glm::vec4, 2> rowsOf(const MapSampling& own) {
    const float cosine = std::cos(own.uvRotation);
    const float sine = std::sin(own.uvRotation);
    return {glm::vec4(own.uvScale * glm::vec2(cosine, sine), own.uvOffset.x, own.uvSet),
            glm::vec4(own.uvScale * glm::vec2(-sine, cosine), own.uvOffset.y, 0)};
}

/// The zero value of a GL uniform type; empty for a type that `Uniform` cannot hold.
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

ShaderKey MaterialBinder::keyFor(const MeshDraw& draw, LightingKind lighting) const {
    ShaderKey key = ShaderKey::of(draw, lighting);
    const Material& material = draw.material->values;
    // Only opaque materials get the extra taps. They are costly, and foliage lies in many layers that are each sampled
    // for depth, colour and shadow.
    if (textures_->shaderAnisotropy() > 1 && material.texture && draw.state.alphaMode == AlphaMode::Opaque) {
        const MapSampling* own = ownSamplingOf(material, materialMaps.front());
        key.set(Feature::ShaderAnisotropy, (own != nullptr ? own->sampler.filter : material.filter) == Filter::Mipmap);
    }
    return key;
}

void MaterialBinder::bindMaps(const Material& material, const ShaderKey& key, const Program& program) const {
    const bool isPhysical = key.has(Feature::Physical);
    std::array<std::array<glm::vec4, 2>, materialMaps.size()> rows;  // NOLINT(*-member-init): set below, if needed.
    if (key.ownSamplingMaps != 0) rows = {};
    MapSet encoded = 0;
    for (MapSet left = key.maps; left != 0; left &= left - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(left));
        const MaterialMap& map = materialMaps[i];
        const MapSampling* own = (key.ownSamplingMaps >> i & 1U) != 0 ? ownSamplingOf(material, map) : nullptr;
        if (own != nullptr) rows[i] = rowsOf(*own);
        const bool carriesAlpha = map.use == MapUse::Always || map.use == MapUse::WithAlpha;
        const bool isDecoded = textures_->bind(program.unitOfMap(i), (material.*map.member).get(),
                                               {.sampler = own != nullptr ? own->sampler : samplerOf(material),
                                                .premultiplied = carriesAlpha && key.has(Feature::UsesAlpha),
                                                .decodesSrgb = isPhysical && map.isColor,
                                                .anisotropic = true});
        if (!isDecoded) encoded |= 1U << i;
    }
    if (isPhysical) gl_->Uniform1i(program[Slot::EncodedMaps], static_cast<GLint>(encoded));
    if (key.ownSamplingMaps != 0) gl_->Uniform4fv(program[Slot::MapRows], 2 * rows.size(), glm::value_ptr(rows[0][0]));
}

void MaterialBinder::bind(const DrawMaterial& drawn, const ShaderKey& key, const Program& program) const {
    const Material& material = drawn.values;
    const bool usesAlpha = key.has(Feature::UsesAlpha);
    bindMaps(material, key, program);
    if (key.has(Feature::ShaderAnisotropy)) gl_->Uniform1f(program[Slot::MostTaps], textures_->shaderAnisotropy());
    if (drawn.hasTooManyMaps()) {
        warnings_->add(
            {WarningCode::Unsupported, {}, fmt::format("a material is drawn with only {} of its maps", mostMaps)});
    }
    if (key.has(Feature::Physical) && key.has(Feature::Lit)) {
        gl_->Uniform4fv(program[Slot::Physical], sizeof(PhysicalNumbers) / sizeof(glm::vec4),
                        glm::value_ptr(drawn.physicalNumbers().reflectanceAndWeight));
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
    if (key.custom != nullptr)
        bindUniforms(*key.custom, material.uniforms, material.uniformSamplers, samplerOf(material), program);
}

void MaterialBinder::bindUniforms(const Shader& shader, const Uniforms& uniforms, const Samplers& samplers,
                                  Sampler otherwise, const Program& program) const {
    const auto warn = [&](std::string_view name, std::string_view problem) {
        warnings_->add(
            {WarningCode::Repaired, {.file = shader.name()}, fmt::format("the uniform {} {}", quote(name), problem)});
    };
    std::size_t used = 0;
    for (const CustomUniform& uniform : program.customUniforms()) {
        const auto own = samplers.find(uniform.name);
        const Sampling sampling{.sampler = own != samplers.end() ? own->second : otherwise};
        const auto given = uniforms.find(uniform.name);
        if (given != uniforms.end()) {
            ++used;
            if (setUniform(uniform, given->second, sampling)) continue;
            warn(uniform.name, "has another type than the value that the material gives it, and is left 0");
        }
        if (const std::optional zero = zeroOf(uniform.type)) (void)setUniform(uniform, *zero, sampling);
    }
    if (used == uniforms.size()) return;
    // The driver drops uniforms that have no effect, so only the source can tell a misspelled name from an unused one.
    for (const auto& [name, value] : uniforms) {
        if (shader.source().find(std::string_view(name).substr(0, name.find_first_of("[."))) == std::string::npos)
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
            textures_->bindCube(uniform.unit, std::get<UniformTexture>(value).get(), sampling.sampler.filter);
            break;
        default: gl.Uniform1i(at, std::get<int>(value)); break;
    }
    return true;
}

}  // namespace s3d::detail
