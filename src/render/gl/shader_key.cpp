#include "render/gl/shader_key.h"

#include "assets/asset_access.h"

namespace s3d::detail {
namespace {

constexpr MapSet mapsOf(TextureUsage usage) {
    MapSet maps = 0;
    for (std::size_t i = 0; i < materialMaps.size(); ++i) maps |= materialMaps[i].usage == usage ? 1U << i : 0;
    return maps;
}

void addLighting(const DrawMaterial& drawn, LightingKind lighting, ShaderKey& key) {
    key.set(Feature::Lit, true);
    key.set(Feature::Clustered, lighting.clustered);
    key.set(Feature::SpotShadows, lighting.spotShadows);
    key.set(Feature::Environment, lighting.environment);
    const std::optional<PhysicalProperties>& physical = drawn.values.physical;
    if (!physical) return;
    key.set(Feature::SpecularGlossiness, physical->specularGlossiness);
    key.set(Feature::Clearcoat, physical->clearcoat > 0);
    key.set(Feature::Sheen, physical->sheenColor != glm::vec3(0));
    key.set(Feature::Transmission, drawn.transmits());
}

}  // namespace

ShaderKey ShaderKey::of(const MeshDraw& draw, LightingKind lighting) {
    constexpr MapSet always = mapsUsed(MapUse::Always);
    constexpr MapSet ifShown = mapsUsed(MapUse::IfPresent);
    constexpr MapSet withAlpha = mapsUsed(MapUse::WithAlpha);
    constexpr MapSet withLight = mapsUsed(MapUse::WithLight) | mapsUsed(MapUse::WithPhysicalLight);
    constexpr MapSet withTangents = mapsOf(TextureUsage::Normal) | mapsOf(TextureUsage::ClearcoatNormal);
    constexpr MapSet withStrength = mapsOf(TextureUsage::Normal) | ifShown | mapsOf(TextureUsage::Occlusion);

    const DrawMaterial& drawn = *draw.material;
    const Material& material = drawn.values;
    const bool showsColor = draw.state.phase == MeshPhase::Solid || draw.state.phase == MeshPhase::Blended;
    const bool showsSurface = showsColor && !draw.state.isOutline;
    const bool usesAlpha = draw.state.alphaMode != AlphaMode::Opaque;
    const bool lit = lighting.lit && showsSurface && !material.unlit;
    ShaderKey key{.kind = ShaderKind::Mesh,
                  .maps = drawn.maps() & (always | (showsSurface ? ifShown : 0) | (usesAlpha ? withAlpha : 0) |
                                          (lit ? withLight : 0))};
    key.ownSamplingMaps = key.maps & drawn.ownSamplingMaps();
    if (const Shader* shader = material.shader.get()) {
        // In a pass that writes only depth, a custom colour matters only through its alpha.
        key.set(Feature::Custom, AssetAccess::colorsSurfaces(*shader) && (showsSurface || usesAlpha));
        key.set(Feature::Moved, AssetAccess::movesVertices(*shader));
        if (key.has(Feature::Custom) || key.has(Feature::Moved)) key.custom = shader;
        key.set(Feature::InstanceUniforms, key.custom != nullptr && !drawn.uniformTexels().empty());
    }
    key.set(Feature::Skinned, draw.state.isSkinned);
    key.set(Feature::HasBoneTable, draw.submesh->boneTable != nullptr);
    key.set(Feature::Morphed, draw.state.isMorphed);
    key.set(Feature::UsesAlpha, usesAlpha);
    key.set(Feature::BlendsAlpha,
            draw.state.alphaMode == AlphaMode::Blend &&
                (draw.state.phase == MeshPhase::Blended || draw.state.phase == MeshPhase::DitheredShadow));
    key.set(Feature::DepthOnly, !showsColor);
    key.set(Feature::Dithered, draw.state.phase == MeshPhase::DitheredShadow);
    key.set(Feature::Outline, draw.state.isOutline);
    // `Physical` is set even in passes that use only alpha. The texture would otherwise be uploaded twice, with and
    // without sRGB decoding.
    key.set(Feature::Physical, material.physical.has_value());
    key.set(Feature::AllUvs, drawn.needsAllUvs());
    key.set(Feature::HasTangents, (key.maps & withTangents) != 0);
    key.set(Feature::HasStrengths, (key.maps & withStrength) != 0);
    if (lit) addLighting(drawn, lighting, key);
    return key;
}

ShaderKey ShaderKey::of(const QuadState& state, const DrawStyle& style, bool fog, bool instanced) {
    ShaderKey key{.kind = ShaderKind::Quad, .custom = style.shader()};
    key.set(Feature::Custom, key.custom != nullptr && AssetAccess::colorsSurfaces(*key.custom));
    key.set(Feature::Moved, key.custom != nullptr && AssetAccess::movesVertices(*key.custom));
    key.set(Feature::Biased, style.depthBias != 0);
    key.set(Feature::DistanceField, state.texels == Texels::DistanceInAlpha || state.texels == Texels::DistanceInColor);
    const CompressedImage* blocks = state.texture == nullptr ? nullptr : state.texture->compressed();
    key.set(Feature::StraightAlpha, state.texels == Texels::Straight && blocks != nullptr && !blocks->premultiplied);
    key.set(Feature::Fog, fog && state.receivesFog);
    key.set(Feature::Instanced, instanced);
    return key;
}

ShaderKey ShaderKey::of(const SkyDraw& sky) {
    ShaderKey key{.kind = ShaderKind::Sky};
    key.set(Feature::Environment, sky.cube == nullptr);
    return key;
}

}  // namespace s3d::detail
