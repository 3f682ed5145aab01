#include <algorithm>
#include <array>

#include "core/srgb.h"
#include "import/fbx/fbx_materials.h"

// FBX has no physical material of its own, so each program adds properties under its own prefix.
namespace s3d::detail {
namespace {

enum class Input : std::uint8_t {
    BaseColor,
    BaseWeight,
    Metallic,
    Roughness,
    Normal,
    Bump,
    Occlusion,
    EmissiveColor,
    EmissiveWeight,
    Opacity,
    Ior,
    SpecularWeight,
    SpecularColor,
    Coat,
    CoatRoughness,
    Sheen,
    SheenColor,
    SheenRoughness,
    Transmission,
};

/// What one kind of material calls an input: the property with its value, the property that its texture is connected
/// to, and the property that switches that texture on.
struct InputNames {
    Input input;
    std::string_view value;
    std::string_view map{};
    std::string_view enabled{};
};

/// A texture is connected to the value's own property, unless another is named.
constexpr auto mayaInputs = std::to_array<InputNames>({
    // Stingray PBS
    {Input::BaseColor, "base_color", "TEX_color_map", "use_color_map"},
    {Input::Metallic, "metallic", "TEX_metallic_map", "use_metallic_map"},
    {Input::Roughness, "roughness", "TEX_roughness_map", "use_roughness_map"},
    {Input::Normal, "", "TEX_normal_map", "use_normal_map"},
    {Input::Occlusion, "", "TEX_ao_map", "use_ao_map"},
    {Input::EmissiveColor, "emissive", "TEX_emissive_map", "use_emissive_map"},
    {Input::EmissiveWeight, "emissive_intensity"},
    // Arnold's and Autodesk's Standard Surface
    {Input::BaseColor, "baseColor"},
    {Input::BaseWeight, "base"},
    {Input::Metallic, "metalness"},
    {Input::Roughness, "specularRoughness"},
    {Input::Normal, "", "normalCamera"},
    {Input::EmissiveColor, "emissionColor"},
    {Input::EmissiveWeight, "emission"},
    {Input::Opacity, "opacity"},
    {Input::Ior, "specularIOR"},
    {Input::SpecularWeight, "specular"},
    {Input::SpecularColor, "specularColor"},
    {Input::Coat, "coat"},
    {Input::CoatRoughness, "coatRoughness"},
    {Input::Sheen, "sheen"},
    {Input::SheenColor, "sheenColor"},
    {Input::SheenRoughness, "sheenRoughness"},
    {Input::Transmission, "transmission"},
    // OpenPBR, where it differs from Standard Surface
    {Input::BaseWeight, "baseWeight"},
    {Input::Metallic, "baseMetalness"},
    {Input::Opacity, "geometryOpacity"},
    {Input::SpecularWeight, "specularWeight"},
    {Input::Coat, "coatWeight"},
    {Input::Sheen, "fuzzWeight"},
    {Input::SheenColor, "fuzzColor"},
    {Input::SheenRoughness, "fuzzRoughness"},
    {Input::Transmission, "transmissionWeight"},
});

constexpr auto maxParameterInputs = std::to_array<InputNames>({
    // Physical
    {Input::BaseColor, "base_color", "base_color_map", "base_color_map_on"},
    {Input::BaseWeight, "base_weight"},
    {Input::Metallic, "metalness", "metalness_map", "metalness_map_on"},
    {Input::Roughness, "roughness", "roughness_map", "roughness_map_on"},
    {Input::Bump, "", "bump_map", "bump_map_on"},
    {Input::EmissiveColor, "emit_color", "emit_color_map", "emit_color_map_on"},
    {Input::EmissiveWeight, "emission"},
    {Input::Opacity, "", "cutout_map", "cutout_map_on"},
    {Input::Ior, "trans_ior"},
    {Input::SpecularWeight, "reflectivity"},
    {Input::SpecularColor, "refl_color", "refl_color_map", "refl_color_map_on"},
    {Input::Coat, "coating", "coat_map", "coat_map_on"},
    {Input::CoatRoughness, "coat_roughness", "coat_rough_map", "coat_rough_map_on"},
    {Input::Sheen, "sheen"},
    {Input::SheenColor, "sheen_color", "sheen_color_map", "sheen_color_map_on"},
    {Input::SheenRoughness, "sheen_roughness"},
    {Input::Transmission, "transparency", "transparency_map", "transparency_map_on"},
    // OpenPBR, where it differs from Physical
    {Input::Metallic, "base_metalness", "base_metalness_map", "base_metalness_map_on"},
    {Input::Roughness, "specular_roughness", "specular_roughness_map", "specular_roughness_map_on"},
    {Input::Normal, "", "geometry_normal_map", "geometry_normal_map_on"},
    {Input::EmissiveColor, "emission_color", "emission_color_map", "emission_color_map_on"},
    {Input::EmissiveWeight, "emission_weight"},
    {Input::Opacity, "", "geometry_opacity_map", "geometry_opacity_map_on"},
    {Input::Ior, "specular_ior"},
    {Input::SpecularWeight, "specular_weight"},
    {Input::SpecularColor, "specular_color", "specular_color_map", "specular_color_map_on"},
    {Input::Coat, "coat_weight", "coat_weight_map", "coat_weight_map_on"},
    {Input::CoatRoughness, "", "coat_roughness_map", "coat_roughness_map_on"},
    {Input::Sheen, "fuzz_weight"},
    {Input::SheenColor, "fuzz_color", "fuzz_color_map", "fuzz_color_map_on"},
    {Input::SheenRoughness, "fuzz_roughness"},
    {Input::Transmission, "transmission_weight", "transmission_weight_map", "transmission_weight_map_on"},
});

constexpr auto maxMainInputs = std::to_array<InputNames>({
    // PBR, with metalness or with a specular colour
    {Input::BaseColor, "baseColor", "base_color_map"},
    {Input::BaseColor, "basecolor"},
    {Input::Metallic, "metalness", "metalness_map"},
    {Input::Roughness, "roughness", "Roughness_Map"},
    {Input::Roughness, "glossiness", "glossiness_map"},
    {Input::Roughness, "", "roughness_map"},
    {Input::Normal, "", "norm_map"},
    {Input::Occlusion, "", "ao_map"},
    {Input::EmissiveColor, "emit_color", "emit_color_map"},
    {Input::Opacity, "", "opacity_map"},
    {Input::SpecularColor, "Specular"},
    // glTF, where it differs from PBR
    {Input::BaseColor, "", "baseColorMap"},
    {Input::Metallic, "", "metalnessMap"},
    {Input::Roughness, "", "roughnessMap"},
    {Input::Normal, "", "normalMap"},
    {Input::Occlusion, "", "ambientOcclusionMap"},
    {Input::EmissiveColor, "emissionColor", "emissionMap"},
    {Input::Opacity, "", "AlphaMap"},
});

class PhysicalMaterialReader {
public:
    PhysicalMaterialReader(const FbxObject& stored, std::string_view prefix, std::span<const InputNames> inputs,
                           FbxTextureSlots& slots, MaterialData& material)
        : stored_(stored), prefix_(prefix), inputs_(inputs), slots_(slots), material_(material) {}

    [[nodiscard]] bool applies() const {
        return std::ranges::any_of(inputs_, [this](const InputNames& names) {
            return names.input == Input::BaseColor && (has(names.value) || slots_.has(slotOf(names)));
        });
    }

    void read() {
        material_.diffuse =
            linearToSrgb(color(Input::BaseColor, TextureUsage::Diffuse, 1) * value(Input::BaseWeight, 1));
        material_.emissive = linearToSrgb(color(Input::EmissiveColor, TextureUsage::Emissive, 0));
        // OpenPBR in Maya has a luminance in nits and no weight.
        constexpr double nitsOfWhite = 1000;
        material_.emissiveStrength =
            value(Input::EmissiveWeight, static_cast<float>(option("emissionLuminance", nitsOfWhite) / nitsOfWhite));
        if (material_.emissiveStrength == 0) material_.emissive = glm::vec3(0);
        takeMap(Input::Normal, TextureUsage::Normal);
        takeMap(Input::Bump, TextureUsage::Bump);
        takeMap(Input::Occlusion, TextureUsage::Occlusion);
        readAlpha();
        material_.doubleSided = option("DoubleSided") != 0;
        material_.physical = readProperties();
        // Stingray's lighting, which Maya connects to every such material.
        for (const char* name : {"TEX_global_diffuse_cube", "TEX_global_specular_cube", "TEX_brdf_lut"})
            slots_.discard(prefix_ + name);

        const glm::vec2 scale(stored_.vector(prefix_ + "uv_scale", 1));
        const glm::vec2 offset(stored_.vector(prefix_ + "uv_offset"));
        if (scale == glm::vec2(1) && offset == glm::vec2(0)) return;
        for (TextureData& texture : material_.textures)
            std::tie(texture.uvScale, texture.uvOffset) = std::pair(scale, glm::vec2(offset.x, 1 - scale.y - offset.y));
    }

private:
    [[nodiscard]] bool has(std::string_view name) const {
        return !name.empty() && !stored_.ownProperty(prefix_ + std::string(name)).empty();
    }

    [[nodiscard]] double option(std::string_view name, double otherwise = 0) const {
        return stored_.number(prefix_ + std::string(name), otherwise);
    }

    [[nodiscard]] std::string slotOf(const InputNames& names) const {
        return prefix_ + std::string(names.map.empty() ? names.value : names.map);
    }

    /// The value of an input as a colour. A single number counts for all three channels.
    [[nodiscard]] glm::vec3 values(Input input, float otherwise) const {
        for (const InputNames& names : inputs_) {
            if (names.input != input || !has(names.value)) continue;
            const std::string name = prefix_ + std::string(names.value);
            return glm::max(stored_.vector(name, stored_.number(name)), 0.0);
        }
        return glm::vec3(otherwise);
    }

    [[nodiscard]] float value(Input input, float otherwise) const { return values(input, otherwise).g; }

    bool takeMap(Input input, TextureUsage usage) {
        bool taken = false;
        for (const InputNames& names : inputs_) {
            if (names.input != input) continue;
            if (!names.enabled.empty() && option(names.enabled, 1) == 0) slots_.discard(slotOf(names));
            taken = slots_.take(slotOf(names), usage, material_);
        }
        return taken;
    }

    /// In these programs a texture replaces the value, but in `MaterialData` it multiplies the value, which so becomes
    /// 1.
    glm::vec3 color(Input input, TextureUsage usage, float otherwise) {
        return takeMap(input, usage) ? glm::vec3(1) : glm::min(values(input, otherwise), 1.0f);
    }

    float scalar(Input input, TextureUsage usage, float otherwise) { return color(input, usage, otherwise).g; }

    void readAlpha() {
        enum AlphaMode : std::uint8_t { Mask = 2, Blend = 3 };
        // With "use_opacity_map", Stingray takes the alpha of its colour map.
        material_.blended = option("use_opacity_map") != 0 || option("alphaMode") == double{Blend};
        material_.opacity = option("use_opacity_map") != 0 ? 1 : scalar(Input::Opacity, TextureUsage::Transparency, 1);
        if (option("alphaMode") == double{Mask}) material_.alphaCutoff = static_cast<float>(option("alphaCutoff", 0.5));
    }

    PhysicalProperties readProperties() {
        PhysicalProperties physical;
        physical.metallic = scalar(Input::Metallic, TextureUsage::Metallic, 0);
        // A glossiness map would have to be inverted, so it is left out and reported.
        const bool isGlossiness = option("roughness_inv") != 0 || option("useGlossiness") == 1;
        physical.roughness = isGlossiness ? 1 - std::min(value(Input::Roughness, 0.5f), 1.0f)
                                          : scalar(Input::Roughness, TextureUsage::Roughness, 0.5f);
        physical.ior = std::max(value(Input::Ior, physical.ior), 1.0f);
        physical.specularWeight = std::min(value(Input::SpecularWeight, 1), 1.0f);
        physical.specularColor = linearToSrgb(color(Input::SpecularColor, TextureUsage::SpecularColor, 1));
        physical.specularGlossiness = has("Specular");
        physical.clearcoat = scalar(Input::Coat, TextureUsage::Clearcoat, 0);
        if (physical.clearcoat > 0)
            physical.clearcoatRoughness = scalar(Input::CoatRoughness, TextureUsage::ClearcoatRoughness, 0);
        if (const float sheen = std::min(value(Input::Sheen, 0), 1.0f); sheen > 0) {
            physical.sheenColor = linearToSrgb(color(Input::SheenColor, TextureUsage::SheenColor, 1) * sheen);
            physical.sheenRoughness = std::min(value(Input::SheenRoughness, 0), 1.0f);
        }
        physical.transmission = scalar(Input::Transmission, TextureUsage::Transmission, 0);
        return physical;
    }

    const FbxObject& stored_;
    std::string prefix_;
    std::span<const InputNames> inputs_;
    FbxTextureSlots& slots_;
    MaterialData& material_;
};

}  // namespace

bool readFbxPhysicalMaterial(const FbxObject& stored, FbxTextureSlots& slots, MaterialData& material) {
    const std::array<std::pair<std::string_view, std::span<const InputNames>>, 3> programs{
        {{"Maya|", mayaInputs}, {"3dsMax|Parameters|", maxParameterInputs}, {"3dsMax|main|", maxMainInputs}}};
    for (const auto& [prefix, inputs] : programs) {
        PhysicalMaterialReader reader(stored, prefix, inputs, slots, material);
        if (!reader.applies()) continue;
        reader.read();
        return true;
    }
    return false;
}

}  // namespace s3d::detail
