#pragma once

#include "assets/material_maps.h"
#include "scene/draw_list.h"

namespace s3d::detail {

enum class ShaderKind : std::uint8_t { Mesh, Quad, Sky, Blur, Effect };

/// The optional features of a shader variant. The first comment of each .glsl file lists the features that the file
/// has.
enum class Feature : std::uint8_t {
    Skinned,
    HasBoneTable,
    Morphed,
    Lit,
    UsesAlpha,
    BlendsAlpha,
    DepthOnly,
    Dithered,
    Custom,
    DistanceField,
    StraightAlpha,
    Fog,
    Instanced,
    Moved,
    Outline,
    AllUvs,
    HasTangents,
    HasStrengths,
    Clustered,
    SpotShadows,
    Environment,
    Physical,
    SpecularGlossiness,
    Clearcoat,
    Sheen,
    Transmission,
    ShaderAnisotropy,
    Biased,
    InstanceUniforms,
    Count,
};

/// The GLSL macro of each `Feature`.
inline constexpr std::array featureMacros{"SKINNED",
                                          "HAS_BONE_TABLE",
                                          "MORPHED",
                                          "LIT",
                                          "USES_ALPHA",
                                          "BLENDS_ALPHA",
                                          "DEPTH_ONLY",
                                          "DITHERED",
                                          "CUSTOM",
                                          "DISTANCE_FIELD",
                                          "STRAIGHT_ALPHA",
                                          "FOG",
                                          "INSTANCED",
                                          "MOVED",
                                          "OUTLINE",
                                          "ALL_UVS",
                                          "HAS_TANGENTS",
                                          "HAS_STRENGTHS",
                                          "CLUSTERED",
                                          "SPOT_SHADOWS",
                                          "ENVIRONMENT",
                                          "PHYSICAL",
                                          "SPECULAR_GLOSSINESS",
                                          "CLEARCOAT",
                                          "SHEEN",
                                          "TRANSMISSION",
                                          "SHADER_ANISOTROPY",
                                          "BIASED",
                                          "INSTANCE_UNIFORMS"};
static_assert(featureMacros.size() == static_cast<std::size_t>(Feature::Count));

struct ShaderKey {
    ShaderKind kind;
    unsigned features = 0;
    MapSet maps = 0;
    MapSet ownSamplingMaps = 0;  ///< The subset of `maps` that have their own `MapSampling`.
    const Shader* custom = nullptr;

    [[nodiscard]] static ShaderKey of(const MeshDraw& draw, LightingKind lighting);
    [[nodiscard]] static ShaderKey of(const SkyDraw& sky);
    [[nodiscard]] static ShaderKey of(const QuadState& state, const DrawStyle& style, bool fog, bool instanced);

    [[nodiscard]] bool has(Feature feature) const { return (features >> static_cast<unsigned>(feature) & 1U) != 0; }
    [[nodiscard]] bool hasMap(std::size_t index) const { return (maps >> index & 1U) != 0; }
    void set(Feature feature, bool on) { features |= static_cast<unsigned>(on) << static_cast<unsigned>(feature); }

    friend auto operator<=>(const ShaderKey&, const ShaderKey&) = default;
};

}  // namespace s3d::detail
