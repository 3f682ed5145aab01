#include "render/gl/shader_key.h"

namespace s3d::detail {

ShaderKey ShaderKey::of(const MeshDraw& draw, bool lit) {
    const Material& material = draw.material->values;
    const bool showsColor = draw.phase == MeshPhase::Solid || draw.phase == MeshPhase::Blended;
    const bool usesAlpha = draw.alphaMode != AlphaMode::Opaque;
    // Where only depth counts, a custom shader has a say through its alpha alone.
    ShaderKey key{.kind = ShaderKind::Mesh, .custom = showsColor || usesAlpha ? material.shader.get() : nullptr};
    lit = lit && showsColor && !material.unlit;
    key.set(Feature::Skinned, draw.palette != noIndex);
    key.set(Feature::Morphed, draw.morphWeights != noIndex);
    key.set(Feature::Lit, lit);
    key.set(Feature::UsesAlpha, usesAlpha);
    key.set(Feature::BlendsAlpha, draw.alphaMode == AlphaMode::Blend &&
                                      (draw.phase == MeshPhase::Blended || draw.phase == MeshPhase::ThinShadow));
    key.set(Feature::DepthOnly, !showsColor);
    key.set(Feature::Thinned, draw.phase == MeshPhase::ThinShadow);
    key.set(Feature::Custom, key.custom != nullptr);
    for (std::size_t i = 0; i < materialMaps.size(); ++i) {
        const MaterialMap& map = materialMaps[i];
        // A map that is always sampled is white where the material has none, which saves a variant.
        if (map.use == MapUse::Always || ((map.use == MapUse::WithAlpha ? usesAlpha : lit) && material.*map.member))
            key.maps |= 1U << i;
    }
    return key;
}

ShaderKey ShaderKey::of(const QuadState& state, bool fog, bool instanced) {
    ShaderKey key{.kind = ShaderKind::Quad};
    key.set(Feature::DistanceField, state.texels == Texels::DistanceInAlpha || state.texels == Texels::DistanceInColor);
    const CompressedImage* blocks = state.texture == nullptr ? nullptr : state.texture->compressed();
    key.set(Feature::StraightAlpha, state.texels == Texels::Straight && blocks != nullptr && !blocks->premultiplied);
    key.set(Feature::Fog, fog && state.receivesFog);
    key.set(Feature::Instanced, instanced);
    return key;
}

}  // namespace s3d::detail
