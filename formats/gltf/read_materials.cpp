#include "formats/gltf/read_materials.h"

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/srgb.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_sampler.h"
#include "formats/image/webp.h"
#include "formats/model/physical_properties.h"

namespace s3d::detail {
namespace {

/// The object that holds the members of a group. Specular-glossiness takes the place of metallic-roughness, which a
/// file then has only for readers that lack it.
std::optional<JsonValue> groupIn(JsonValue material, std::string_view group) {
    if (group == gltf_group::material) return material;
    if (group != gltf_group::metallicRoughness) return extensionIn(material, group);
    return extensionIn(material, gltf_group::specularGlossiness) ? std::nullopt : material.find(group);
}

glm::vec3 colorOr(JsonValue record, std::string_view key, glm::vec3 otherwise) {
    return record.find(key) ? linearToSrgb(valueOr(record, key, otherwise)) : otherwise;
}

PhysicalProperties readPhysical(JsonValue material) {
    PhysicalProperties physical;
    for (const auto& entry : physicalNumbers) {
        if (const std::optional group = groupIn(material, entry.group))
            physical.*entry.member = valueOr(*group, entry.key, physical.*entry.member);
    }
    for (const auto& entry : physicalColors) {
        if (const std::optional group = groupIn(material, entry.group))
            physical.*entry.member = colorOr(*group, entry.key, physical.*entry.member);
    }
    if (const std::optional group = groupIn(material, gltf_group::specularGlossiness)) {
        physical.specularGlossiness = true;
        physical.specularColor = colorOr(*group, "specularFactor", glm::vec3(1));
        physical.roughness = 1 - valueOr(*group, "glossinessFactor", 1.0f);
    }
    return physical;
}

/// The base colour factor, linear as the file has it.
glm::vec4 baseColorOf(JsonValue material) {
    if (const std::optional group = groupIn(material, gltf_group::specularGlossiness))
        return valueOr(*group, "diffuseFactor", glm::vec4(1));
    const std::optional group = groupIn(material, gltf_group::metallicRoughness);
    return group ? valueOr(*group, "baseColorFactor", glm::vec4(1)) : glm::vec4(1);
}

}  // namespace

GltfMaterialReader::GltfMaterialReader(GltfFile& file, GltfData& data, SourceMap& source)
    : file_(file),
      data_(data),
      source_(source),
      materials_(file.list("materials")),
      textures_(file.list("textures")),
      samplers_(file.list("samplers")),
      images_(file.list("images")) {}

std::uint32_t GltfMaterialReader::materialOf(JsonValue record) {
    std::vector<MaterialData>& all = file_.model().materials;
    const std::optional number = record.find("material");
    const auto [entry, isNew] =
        modelIndices_.try_emplace(number ? materials_.check(*number) : noIndex, static_cast<std::uint32_t>(all.size()));
    if (isNew) {
        all.push_back(number ? read(materials_[*number]) : MaterialData{.physical = PhysicalProperties()});
        source_.materials.push_back((number ? materials_[*number] : record).offset());
    }
    return entry->second;
}

MaterialData GltfMaterialReader::read(JsonValue record) {
    MaterialData material{.id = file_.nameOf(record),
                          .diffuse = linearToSrgb(glm::vec3(baseColorOf(record))),
                          .emissive = colorOr(record, "emissiveFactor", glm::vec3(0)),
                          .doubleSided = flagOr(record, "doubleSided", false),
                          .physical = readPhysical(record),
                          .unlit = extensionIn(record, gltf_extension::unlit).has_value(),
                          .extras = file_.extrasOf(record)};
    if (const std::optional glow = extensionIn(record, gltf_extension::emissiveStrength))
        material.emissiveStrength = valueOr(*glow, "emissiveStrength", 1.0f);
    for (const PhysicalMap& map : physicalMaps) {
        const std::optional group = groupIn(record, map.group);
        const std::optional reference = group ? group->find(map.key) : std::nullopt;
        if (!reference) continue;
        std::optional texture = readTexture(*reference);
        if (!texture) continue;
        texture->usage = map.usage;
        if (map.strengthKey != nullptr) texture->strength = valueOr(*reference, map.strengthKey, 1.0f);
        material.textures.push_back(std::move(*texture));
    }
    readAlpha(record, material);
    return material;
}

void GltfMaterialReader::readAlpha(JsonValue record, MaterialData& material) {
    const std::string_view mode = textOr(record, "alphaMode", "OPAQUE");
    if (mode != "MASK" && mode != "BLEND") {
        if (mode != "OPAQUE")
            file_.warn(record, fmt::format("the alpha mode {} is read as OPAQUE", quote(mode)), WarningCode::Repaired);
        return;
    }
    material.opacity = baseColorOf(record).a;
    material.blended = mode == "BLEND";
    if (!material.blended) material.alphaCutoff = valueOr(record, "alphaCutoff", 0.5f);
    // Other formats say that a texture's alpha counts by naming it as the transparency map too, so do the same.
    if (const TextureData* color = material.texture(TextureUsage::Diffuse); color != nullptr && material.blended) {
        TextureData transparency = *color;
        transparency.usage = TextureUsage::Transparency;
        material.textures.push_back(std::move(transparency));
    }
}

std::optional<TextureData> GltfMaterialReader::readTexture(JsonValue reference) {
    const std::uint32_t index = textures_.check(reference["index"]);
    const JsonValue record = textures_[index];
    const std::optional webp = decodesWebp ? extensionIn(record, gltf_extension::webp) : std::nullopt;
    const std::optional source = webp.value_or(record).find("source");
    if (!source) {
        file_.warn(record, fmt::format("texture {} has no image in a format that is read, and is left out", index));
        return std::nullopt;
    }
    TextureData texture = image(*source);
    file_.charge(sizeof texture + texture.file.size(), 1, reference);
    if (const std::optional sampler = record.find("sampler")) readSampler(samplers_[*sampler], texture);
    std::size_t uvSet = sizeOr(reference, "texCoord", 0);
    if (const std::optional transform = extensionIn(reference, gltf_extension::textureTransform)) {
        texture.uvOffset = valueOr(*transform, "offset", glm::vec2(0));
        texture.uvRotation = valueOr(*transform, "rotation", 0.0f);
        texture.uvScale = valueOr(*transform, "scale", glm::vec2(1));
        uvSet = sizeOr(*transform, "texCoord", uvSet);
    }
    texture.uvSet = static_cast<std::uint32_t>(uvSet);
    return texture;
}

void GltfMaterialReader::readSampler(JsonValue sampler, TextureData& texture) {
    const auto readMember = [&]<typename Value>(std::string_view key, const auto& table, Value& value) {
        const std::optional member = sampler.find(key);
        if (!member) return;
        const auto found = std::ranges::find(table, sizeIn(*member), &std::pair<Value, std::size_t>::second);
        if (found != table.end()) {
            value = found->first;
        } else {
            file_.warn(*member, fmt::format("a sampler's {} cannot be {}; it is left out", key, sizeIn(*member)),
                       WarningCode::Repaired);
        }
    };
    readMember("wrapS", gltfWraps, texture.wrapU);
    readMember("wrapT", gltfWraps, texture.wrapV);
    readMember("magFilter", gltfFilters, texture.magFilter);
    readMember("minFilter", gltfFilters, texture.minFilter);
}

const TextureData& GltfMaterialReader::image(JsonValue number) {
    const std::uint32_t index = images_.check(number);
    const auto [entry, isNew] = readImages_.try_emplace(index);
    TextureData& texture = entry->second;
    if (!isNew) return texture;

    const JsonValue record = images_[index];
    std::optional<std::vector<std::byte>> bytes;
    if (const std::optional view = record.find("bufferView")) {
        const std::span<const std::byte> stored = data_.view(*view);
        file_.charge(stored.size(), 1, record);
        bytes.emplace(stored.begin(), stored.end());
    } else {
        bytes = decodeDataUri(record["uri"]);
    }
    texture.file = bytes ? file_.nameOf(record) : percentDecode(record["uri"].string());
    if (texture.file.empty()) texture.file = fmt::format("{}_{}", stemOf(file_.model().file), index);
    if (bytes) texture.embedded = std::make_shared<const std::vector<std::byte>>(std::move(*bytes));
    return texture;
}

}  // namespace s3d::detail
