#include "render/gl/shader_source.h"

#include <fmt/format.h>

#include "assets/asset_access.h"
#include "assets/instance_uniforms.h"
#include "assets/light_cube.h"
#include "render/frame_plan.h"
#include "render/light_clusters.h"
#include "shader_sources.h"

namespace s3d::detail {
namespace {

std::string macrosFor(const ShaderKey& key) {
    std::string text = fmt::format("\n#line {}\n", firstOwnLine);
    const auto define = [&text](std::string_view name, const auto& value) {
        text += fmt::format("#define {} {}\n", name, value);
    };
    define("INSTANCE_TEXTURE_SIDE", fmt::format("{}u", instanceTextureSide));
    define("TEXELS_PER_INSTANCE", texelsPerInstance);
    define("BONE_TABLE_SIZE", boneTableSize);
    define("MOST_DIRECT_LIGHTS", mostDirectLights);
    define("INVERSE_SQUARE_BIT", LightRecord::inverseSquareBit);
    define("SHADOW_SHIFT", LightRecord::shadowShift);
    define("SLABS", LightClusters::slabs);
    define("TEXELS_PER_SLAB", LightClusters::texelsPerSlab);
    define("MOST_CASCADES", mostCascades);
    define("CASCADE_OVERLAP", cascadeOverlap);
    define("MAX_SPOT_SHADOWS", Light::maxSpotShadows);
    define("ROUGHNESS_CURVE", roughnessCurve);
    define("MAP_COUNT", materialMaps.size());
    for (std::size_t i = 0; i < featureMacros.size(); ++i) {
        if (key.has(static_cast<Feature>(i))) define(featureMacros[i], "");
    }
    return text;
}

/// For each of the variant's maps, declares the sampler, a macro for its UV, and a macro for its texel. Colour texels
/// are linear.
std::string mapsFor(const ShaderKey& key) {
    std::string text;
    for (std::size_t i = 0; i < materialMaps.size(); ++i) {
        if (!key.hasMap(i)) continue;
        const MaterialMap& map = materialMaps[i];
        const std::string texel = fmt::format("texture({}, {}_UV)", map.sampler, map.macro);
        text += fmt::format("uniform sampler2D {0};\n#define {1}_UV {2}\n#define {1} {3}\n", map.sampler, map.macro,
                            (key.ownSamplingMaps >> i & 1U) != 0 ? fmt::format("s3dOwnUv({})", i) : "s3dUv",
                            map.isColor ? fmt::format("s3dDecoded({}, {})", texel, i) : texel);
    }
    return text;
}

/// The declarations that a custom shader sees, followed by the shader itself. This part comes before the library's
/// macros, so that the shader is free to use their names.
std::string customPartOf(const ShaderKey& key, bool withShader) {
    std::string text = surface_frag;
    if (key.kind == ShaderKind::Effect) text += world_frag;
    if (!withShader) return text;
    if (key.kind == ShaderKind::Quad) text += sprite_frag;
    if (AssetAccess::movesVertices(*key.custom)) text += vertex_vert;
    if (!key.has(Feature::InstanceUniforms)) return text + "#line 1\n" + key.custom->source();
    const InstanceUniforms& uniforms = AssetAccess::instanceUniforms(*key.custom);
    return text + fmt::format("#line 1\n{}\n#line {}\n{}", uniforms.source(), firstOwnLine, uniforms.loader());
}

}  // namespace

std::string vertexSourceOf(const ShaderKey& key) {
    switch (key.kind) {
        case ShaderKind::Mesh:
        case ShaderKind::Quad:
            return "#define VERTEX_STAGE\n" + customPartOf(key, key.has(Feature::Moved)) + macrosFor(key) +
                   (key.kind == ShaderKind::Mesh ? std::string(instances_frag) + mesh_vert : quad_vert);
        case ShaderKind::Sky: return macrosFor(key) + sky_vert;
        default: return macrosFor(key) + screen_vert;
    }
}

std::string fragmentSourceOf(const ShaderKey& key) {
    std::string text = customPartOf(key, key.has(Feature::Custom)) + macrosFor(key);
    if (key.has(Feature::Environment)) text += environment_frag;
    switch (key.kind) {
        case ShaderKind::Quad: return text + view_frag + quad_frag;
        case ShaderKind::Sky: return text + tone_frag + sky_frag;
        case ShaderKind::Blur: return text + blur_frag;
        case ShaderKind::Effect: return text + effect_frag;
        case ShaderKind::Mesh: break;
    }
    if (key.has(Feature::InstanceUniforms) && key.has(Feature::Custom)) text += instances_frag;
    text += mapsFor(key) + view_frag + mesh_inputs_frag;
    if (key.has(Feature::Lit)) {
        text += std::string(tone_frag) + shadows_frag + lighting_frag;
        text += key.has(Feature::Physical) ? physical_frag : classic_frag;
    }
    return text + mesh_frag;
}

}  // namespace s3d::detail
