#include "formats/gltf/write_materials.h"

#include <algorithm>

#include "core/path.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_sampler.h"
#include "formats/image/image_format.h"
#include "formats/model/material_rules.h"
#include "formats/model/physical_properties.h"

namespace s3d::detail {
namespace {

MaterialData physicalFormOf(const MaterialData& material) {
    MaterialData result = material;
    result.blended = isBlended(material);
    if (material.physical) return result;
    // This roughness gives a highlight as wide as the Blinn-Phong exponent does.
    result.physical = {.metallic = 0, .roughness = std::pow(2 / (std::max(material.shininess, 0.0f) + 2), 0.25f)};
    if (material.texture(TextureUsage::Diffuse) != nullptr) result.diffuse = glm::vec3(1);
    result.opacity = alphaOf(material);
    result.emissive = material.emissiveStrength > 0 ? emissiveColorOf(material) : glm::vec3(0);
    return result;
}

bool isWebp(const TextureData& texture) {
    return texture.embedded ? imageFormatOf(*texture.embedded) == "WebP" : extensionOf(texture.file) == ".webp";
}

class MaterialWriter {
public:
    MaterialWriter(GltfBuffer& buffer, GltfJson& json) : buffer_(buffer), json_(json) {}

    void writeMaterial(const MaterialData& source) {
        material_ = physicalFormOf(source);
        physical_ = material_.physical.value_or(PhysicalProperties());
        json_.member("name", material_.id);
        json_.object("pbrMetallicRoughness", [this] { writeMetallicRoughness(); });
        writeGroup(gltf_group::material);
        if (material_.emissive != glm::vec3(0)) json_.member("emissiveFactor", toGltfColor(material_.emissive));
        if (material_.alphaCutoff) {
            json_.member("alphaMode", "MASK");
            json_.member("alphaCutoff", std::max(*material_.alphaCutoff, 0.0f));
        } else if (material_.blended) {
            json_.member("alphaMode", "BLEND");
        }
        if (material_.doubleSided) json_.member("doubleSided", true);
        writeExtensions();
        json_.extras(material_.extras);
    }

    void writeTextures() {
        Numbering<std::string, TextureData> images;
        Numbering<Sampler, TextureData> samplers;
        json_.objectsIfAny("textures", textures_.items, [&](const TextureData& texture) {
            const auto writeSource = [&] { json_.member("source", images.numberOf(texture.file, texture)); };
            json_.member("sampler", samplers.numberOf(samplerOf(texture), texture));
            if (isWebp(texture)) {
                json_.object("extensions", [&] { json_.extensionIf(true, gltf_extension::webp, writeSource); });
                json_.require(gltf_extension::webp);
            } else {
                writeSource();
            }
        });
        json_.objectsIfAny("samplers", samplers.items, [this](const TextureData& texture) { writeSampler(texture); });
        json_.objectsIfAny("images", images.items, [this](const TextureData& texture) {
            json_.member("name", texture.file);
            if (!texture.embedded) {
                json_.member("uri", toGltfUri(texture.file));
                return;
            }
            json_.member("bufferView", buffer_.addImage(*texture.embedded));
            json_.member("mimeType", "image/" + toLower(imageFormatOf(*texture.embedded)));
        });
    }

private:
    using Sampler = std::tuple<Wrap, Wrap, SamplerFilter, SamplerFilter>;

    static Sampler samplerOf(const TextureData& texture) {
        return {texture.wrapU, texture.wrapV, texture.magFilter, texture.minFilter};
    }

    [[nodiscard]] glm::vec4 baseColor() const { return {toGltfColor(material_.diffuse), alphaOf(material_)}; }

    void writeMetallicRoughness() {
        json_.member("baseColorFactor", baseColor());
        if (physical_.specularGlossiness) physical_.metallic = 0;  // A fallback for readers that lack the extension.
        writeGroup(gltf_group::metallicRoughness);
    }

    template <typename Value>
    [[nodiscard]] bool isSet(const PhysicalMember<Value>& entry, std::string_view group) const {
        return entry.group == group && physical_.*entry.member != PhysicalProperties().*entry.member;
    }

    /// The metallic map is also the roughness map, and is written once.
    [[nodiscard]] const TextureData* textureFor(const PhysicalMap& map, std::string_view group) const {
        return map.group == group && map.usage != TextureUsage::Roughness ? material_.texture(map.usage) : nullptr;
    }

    [[nodiscard]] bool hasGroup(std::string_view group) const {
        const auto isSetHere = [&](const auto& entry) { return isSet(entry, group); };
        return std::ranges::any_of(physicalNumbers, isSetHere) || std::ranges::any_of(physicalColors, isSetHere) ||
               std::ranges::any_of(physicalMaps, [&](const auto& map) { return textureFor(map, group) != nullptr; });
    }

    void writeGroup(std::string_view group) {
        for (const auto& entry : physicalNumbers) {
            if (isSet(entry, group)) json_.member(entry.key, physical_.*entry.member);
        }
        for (const auto& entry : physicalColors) {
            if (isSet(entry, group)) json_.member(entry.key, toGltfColor(physical_.*entry.member, entry.greatest));
        }
        for (const PhysicalMap& map : physicalMaps) {
            if (const TextureData* texture = textureFor(map, group))
                json_.object(map.key, [&] { writeReference(*texture, map); });
        }
    }

    void writeExtensions() {
        // A specular-glossiness material uses `specularColor` for its own colour, and excludes the other extensions.
        const auto isWritten = [this](std::string_view group) {
            return !physical_.specularGlossiness && hasGroup(group);
        };
        const bool hasStrength = material_.emissiveStrength != 1 && material_.emissive != glm::vec3(0);
        if (!physical_.specularGlossiness && !material_.unlit && !hasStrength &&
            std::ranges::none_of(gltf_group::tabledExtensions, isWritten))
            return;
        json_.object("extensions", [&] {
            for (const std::string_view group : gltf_group::tabledExtensions)
                json_.extensionIf(isWritten(group), group, [&] { writeGroup(group); });
            json_.extensionIf(physical_.specularGlossiness, gltf_group::specularGlossiness, [this] {
                json_.member("diffuseFactor", baseColor());
                json_.member("specularFactor", toGltfColor(physical_.specularColor));
                json_.member("glossinessFactor", 1 - physical_.roughness);
                writeGroup(gltf_group::specularGlossiness);
            });
            json_.extensionIf(material_.unlit, gltf_extension::unlit, [] {});
            json_.extensionIf(hasStrength, gltf_extension::emissiveStrength,
                              [this] { json_.member("emissiveStrength", material_.emissiveStrength); });
        });
    }

    void writeReference(const TextureData& texture, const PhysicalMap& map) {
        json_.member("index", textures_.numberOf({texture.file, samplerOf(texture)}, texture));
        if (texture.uvSet != 0) json_.member("texCoord", texture.uvSet);
        if (map.strengthKey != nullptr && texture.strength != 1) json_.member(map.strengthKey, texture.strength);
        if (texture.uvTransform() == TextureData().uvTransform()) return;
        json_.object("extensions", [&] {
            json_.extensionIf(true, gltf_extension::textureTransform, [&] {
                if (texture.uvOffset != glm::vec2(0)) json_.member("offset", texture.uvOffset);
                if (texture.uvRotation != 0) json_.member("rotation", texture.uvRotation);
                if (texture.uvScale != glm::vec2(1)) json_.member("scale", texture.uvScale);
            });
        });
    }

    void writeSampler(const TextureData& texture) {
        const auto writeMember = [this](const char* key, const auto& table, auto value) {
            for (const auto& [meaning, number] : table) {
                if (meaning == value) json_.member(key, number);
            }
        };
        writeMember("wrapS", gltfWraps, texture.wrapU);
        writeMember("wrapT", gltfWraps, texture.wrapV);
        // Magnification has no mipmaps.
        writeMember("magFilter", std::span(gltfFilters).first(2), texture.magFilter);
        writeMember("minFilter", gltfFilters, texture.minFilter);
    }

    GltfBuffer& buffer_;
    GltfJson& json_;
    MaterialData material_;        // The material being written.
    PhysicalProperties physical_;  // The physical properties of `material_`.
    Numbering<std::pair<std::string, Sampler>, TextureData> textures_;
};

}  // namespace

void writeGltfMaterials(std::span<const MaterialData> materials, GltfBuffer& buffer, GltfJson& json) {
    MaterialWriter writer(buffer, json);
    json.objectsIfAny("materials", materials, [&writer](const MaterialData& each) { writer.writeMaterial(each); });
    writer.writeTextures();
}

}  // namespace s3d::detail
