#include "assets/draw_material.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include <glm/gtc/color_space.hpp>

#include "assets/asset_access.h"
#include "assets/instance_uniforms.h"
#include "core/srgb.h"

namespace s3d::detail {
namespace {

class MaterialHash {
public:
    [[nodiscard]] std::uint64_t value() const { return hash_; }

    /// Each word goes through the finaliser of SplitMix64, in which every bit affects all others.
    void add(std::uint64_t word) {
        hash_ = (hash_ ^ word) + 0x9E3779B97F4A7C15U;
        hash_ = (hash_ ^ hash_ >> 30U) * 0xBF58476D1CE4E5B9U;
        hash_ = (hash_ ^ hash_ >> 27U) * 0x94D049BB133111EBU;
        hash_ ^= hash_ >> 31U;
    }

    /// Hashes up to eight flags and small enums as one word.
    template <typename... Small>
    void addBytes(Small... values) {
        static_assert(sizeof...(values) <= sizeof(std::uint64_t));
        std::uint64_t word = 0;
        ((word = word << 8U | static_cast<std::uint8_t>(values)), ...);
        add(word);
    }

    template <typename Value>
    void addValue(const Value& value) {
        if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
            addBytes(value);
        } else if constexpr (std::is_same_v<Value, Sampler>) {
            addBytes(value.wrapU, value.wrapV, value.filter);
        } else if constexpr (std::is_same_v<Value, std::string>) {
            add(std::hash<std::string>()(value));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            add(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (requires { value.get(); }) {
            add(reinterpret_cast<std::uintptr_t>(value.get()));
        } else {
            for (glm::length_t i = 0; i < Value::length(); ++i) addValue(value[i]);
        }
    }

    template <typename... Values>
    void addAll(const Values&... values) {
        (addValue(values), ...);
    }

    /// Hashes the uniforms, except for those in `perInstance`, which may be null.
    void addUniforms(const Uniforms& uniforms, const InstanceUniforms* perInstance) {
        addValue(perInstance != nullptr);
        for (const auto& [name, uniform] : uniforms) {
            if (perInstance != nullptr && perInstance->contains(name)) continue;
            addValue(name);
            add(uniform.index());
            std::visit([this](const auto& held) { addValue(held); }, uniform);
        }
    }

private:
    std::uint64_t hash_ = 0;
};

glm::vec3 linearColorOf(glm::vec3 color) {
    return color == glm::vec3(0) ? color : glm::convertSRGBToLinear(glm::clamp(color, 0.0f, 1.0f));
}

/// Clamps to the range from 0 to 1. The order of `max` and `min` turns a NaN into 0.
float saturate(float value) {
    return std::min(std::max(0.0f, value), 1.0f);
}

PhysicalNumbers numbersOf(const PhysicalProperties& physical, float coatNormalScale) {
    // An index of refraction of 0 is glTF's way to say that the reflectance is the specular colour itself.
    const float ior = physical.specularGlossiness || physical.ior < 1 ? 1e4f : physical.ior;
    const float reflectance = std::pow((ior - 1) / (ior + 1), 2.0f);
    const float distance = physical.attenuationDistance;
    const glm::vec3 kept = (glm::max)(linearColorOf(physical.attenuationColor), 1e-6f);
    return {{srgbToLinear((glm::max)(physical.specularColor, 0.0f)) * reflectance, saturate(physical.specularWeight)},
            {saturate(physical.clearcoat), saturate(physical.clearcoatRoughness), coatNormalScale, 0},
            {linearColorOf(physical.sheenColor), saturate(physical.sheenRoughness)},
            {saturate(physical.transmission), std::max(0.0f, physical.thickness), ior, 0},
            {distance > 0 ? -glm::log(kept) / distance : glm::vec3(0), 0}};
}

}  // namespace

const MapSampling* ownSamplingOf(const Material& material, const MaterialMap& map) {
    static constexpr MapSampling onSecondSet{.uvSet = 1, .sampler = {Wrap::Clamp, Wrap::Clamp}};
    const auto found = material.mapSampling.find(map.usage);
    if (found != material.mapSampling.end()) return &found->second;
    return map.usage == TextureUsage::Light ? &onSecondSet : nullptr;
}

void DrawMaterial::findMaps() {
    maps_ = ownSamplingMaps_ = 0;
    hasTooManyMaps_ = false;
    for (std::size_t i = 0; i < materialMaps.size(); ++i) {
        const MaterialMap& map = materialMaps[i];
        // A map that is always sampled is white where the material has none, which saves a variant.
        const bool isThere = map.use == MapUse::Always || values.*map.member;
        if (!isThere || (map.use == MapUse::WithPhysicalLight && !values.physical)) continue;
        hasTooManyMaps_ = std::popcount(maps_) == mostMaps;
        if (hasTooManyMaps_) break;
        maps_ |= 1U << i;
        if (ownSamplingOf(values, map) != nullptr) ownSamplingMaps_ |= 1U << i;
    }
}

void DrawMaterial::packUniforms() {
    uniformTexels_.clear();
    if (!values.shader) return;
    // The fragment stage needs a free texture unit to read per-instance uniforms.
    const InstanceUniforms& perInstance = AssetAccess::instanceUniforms(*values.shader);
    if (static_cast<std::size_t>(std::popcount(maps_)) + perInstance.samplerCount() < std::size_t{mostMaps})
        perInstance.pack(values.uniforms, uniformTexels_);
}

void DrawMaterial::findTraits() {
    const bool blends = values.alphaMode == AlphaMode::Blend;
    const BlendFunc blendFunc = blends ? values.blendFunc : blend::normal;
    const bool writesDepth = blends
                                 ? !values.writesDepth.has_value() && values.opacity >= 1 && blendFunc == blend::normal
                                 : values.writesDepth.value_or(true);
    const bool writesDepthWhereOpaque = values.testsDepth && writesDepth;
    traits_ = {.tint = {values.texture && !values.physical ? glm::vec3(1) : values.color,
                        blends ? std::clamp(values.opacity, 0.0f, 1.0f) : 1},
               .alphaMode = values.alphaMode,
               .blendFunc = blendFunc,
               .writesDepthWhereOpaque = writesDepthWhereOpaque,
               // The outline's whole hull would show through a surface that writes no depth.
               .hasOutline = values.outline.width > 0 && writesDepthWhereOpaque && !transmits_ && !values.wireframe,
               .castsShadows = values.castsShadows && blendFunc == blend::normal};
}

void DrawMaterial::refresh() {
    // This binding names every member of `Material`, so that adding one breaks the build until it is handled below.
    // Colours and opacity go into each draw's tint, and `castsShadows` only decides which draws there are.
    const auto& [texture, color, specular, shininess, specularMap, emissive, emissiveMap, normalMap, normalScale,
                 alphaMode, alphaCutoff, opacity, blendFunc, opacityMap, wrapU, wrapV, filter, uvOffset, uvScale,
                 culling, writesDepth, testsDepth, wireframe, unlit, castsShadows, receivesShadows, receivesFog, shader,
                 uniforms, uniformSamplers, uvRotation, uvSet, mapSampling, emissiveStrength, lightMap,
                 lightMapStrength, occlusionMap, occlusionStrength, outline, physical, metallicMap, roughnessMap,
                 specularWeightMap, clearcoatMap, clearcoatRoughnessMap, sheenColorMap, sheenRoughnessMap,
                 transmissionMap, thicknessMap, clearcoatNormalMap, clearcoatNormalScale] = values;
    static_assert(std::tuple_size_v<decltype(std::tie(
                      texture, specularMap, emissiveMap, normalMap, opacityMap, lightMap, occlusionMap, metallicMap,
                      roughnessMap, specularWeightMap, clearcoatMap, clearcoatRoughnessMap, sheenColorMap,
                      sheenRoughnessMap, transmissionMap, thicknessMap, clearcoatNormalMap))> == materialMaps.size());
    findMaps();
    packUniforms();
    needsAllUvs_ = ownSamplingMaps_ != 0 || uvRotation != 0 || uvSet != 0 || shader;
    transmits_ = physical && physical->transmission > 0 && !unlit;
    findTraits();

    MaterialHash hash;
    hash.addAll(maps_, ownSamplingMaps_, shader);
    hash.addBytes(needsAllUvs_, unlit, physical.has_value());
    variantId_ = hash.value();

    for (const MaterialMap& map : materialMaps) {
        if (const auto& held = values.*map.member) hash.addValue(held);
    }
    hash.addBytes(alphaMode, blendFunc.source, blendFunc.destination, wrapU, wrapV, filter, culling);
    hash.addBytes(writesDepth.has_value(), writesDepth.value_or(false), testsDepth, wireframe, receivesShadows,
                  receivesFog);
    hash.addUniforms(uniforms, uniformTexels_.empty() ? nullptr : &AssetAccess::instanceUniforms(*shader));
    for (const auto& [name, sampler] : uniformSamplers) hash.addAll(name, sampler);
    for (const auto& [usage, own] : mapSampling)
        hash.addAll(usage, own.uvSet, own.uvOffset, own.uvScale, own.uvRotation, own.sampler);
    if (physical) {
        physicalNumbers_ = numbersOf(*physical, clearcoatNormalScale);
        const auto& [reflectance, coat, sheen, volume, absorption] = physicalNumbers_;
        hash.addAll(physical->specularGlossiness, reflectance, coat, sheen, volume, absorption);
    }
    id_ = hash.value();

    // From this alpha on, a blended material is opaque enough to hide what lies behind it.
    constexpr float solidAlpha = 0.99f;
    const float cutoff = physical ? alphaCutoff / std::max(1e-6f, opacity) : alphaCutoff;
    numbers_ = {{uvScale, uvOffset},
                physical ? glm::vec4(physical->specularGlossiness ? 0 : saturate(physical->metallic),
                                     saturate(physical->roughness), 0, 0)
                         : glm::vec4(linearColorOf(specular), std::max(shininess, 0.0f)),
                {linearColorOf(emissive) * std::max(0.0f, emissiveStrength),
                 alphaMode == AlphaMode::Test ? cutoff : solidAlpha},
                {normalScale, lightMapStrength, occlusionStrength},
                {std::cos(uvRotation), std::sin(uvRotation), uvSet, outline.width}};
}

}  // namespace s3d::detail
