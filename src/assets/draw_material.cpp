#include "assets/draw_material.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include <glm/gtc/color_space.hpp>

#include "assets/material_maps.h"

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

    /// For up to eight flags and small enums.
    template <typename... Small>
    void addBytes(Small... values) {
        static_assert(sizeof...(values) <= sizeof(std::uint64_t));
        std::uint64_t word = 0;
        ((word = word << 8U | static_cast<std::uint8_t>(values)), ...);
        add(word);
    }

    template <typename Value>
    void addValue(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            add(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (requires { value.get(); }) {
            add(reinterpret_cast<std::uintptr_t>(value.get()));
        } else {
            for (glm::length_t i = 0; i < Value::length(); ++i) addValue(value[i]);
        }
    }

    void addUniforms(const Uniforms& uniforms) {
        for (const auto& [name, uniform] : uniforms) {
            add(name.size());
            for (const char letter : name) addBytes(letter);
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

}  // namespace

void DrawMaterial::digest() {
    // This names every member, so that a new one does not compile until it has a place below. Colour and opacity go
    // into each draw's tint, and `castsShadows` only decides which draws there are.
    const auto& [texture, color, specular, shininess, specularMap, emissive, emissiveMap, normalMap, normalScale,
                 alphaMode, alphaCutoff, opacity, blendFunc, opacityMap, wrapU, wrapV, filter, uvOffset, uvScale,
                 culling, writesDepth, testsDepth, wireframe, unlit, castsShadows, receivesShadows, receivesFog, shader,
                 uniforms] = values;
    static_assert(std::tuple_size_v<decltype(std::tie(texture, specularMap, emissiveMap, normalMap, opacityMap))> ==
                  materialMaps.size());

    MaterialHash hash;
    for (const MaterialMap& map : materialMaps) hash.addValue(values.*map.member);
    hash.addBytes(alphaMode, blendFunc.source, blendFunc.destination, wrapU, wrapV, filter, culling);
    hash.addBytes(writesDepth.has_value(), writesDepth.value_or(false), testsDepth, wireframe, unlit, receivesShadows,
                  receivesFog);
    hash.addValue(shader);
    hash.addUniforms(uniforms);
    id_ = hash.value();

    // From this alpha on, a blended material is opaque enough to hide what lies behind it.
    constexpr float solidAlpha = 0.99f;
    numbers_ = {{uvScale, uvOffset},
                {linearColorOf(specular), std::max(shininess, 0.0f)},
                {linearColorOf(emissive), alphaMode == AlphaMode::Test ? alphaCutoff : solidAlpha},
                {normalScale, 0, 0}};
}

}  // namespace s3d::detail
