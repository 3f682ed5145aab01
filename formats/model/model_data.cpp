#include <sprite3d/formats/model_data.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace s3d {

std::size_t componentCount(Attribute attribute) {
    switch (attribute) {
        case Attribute::TexCoord0:
        case Attribute::TexCoord1:
        case Attribute::TexCoord2:
        case Attribute::TexCoord3: return 2;
        case Attribute::Color:
        case Attribute::BlendWeight:
        case Attribute::BlendIndex: return 4;
        default: return 3;
    }
}

std::size_t MeshData::stride() const {
    std::size_t floats = 0;
    for (const Attribute attribute : attributes) floats += componentCount(attribute);
    return floats;
}

std::optional<std::size_t> MeshData::offsetOf(Attribute attribute) const {
    std::size_t offset = 0;
    for (const Attribute present : attributes) {
        if (present == attribute) return offset;
        offset += componentCount(present);
    }
    return std::nullopt;
}

std::size_t MeshData::vertexCount() const {
    const std::size_t floats = stride();
    return floats == 0 ? 0 : vertices.size() / floats;
}

bool MeshData::skinned() const {
    return offsetOf(Attribute::BlendWeight) && offsetOf(Attribute::BlendIndex);
}

std::string_view toString(TextureUsage usage) {
    constexpr auto names = std::to_array<std::string_view>({"NONE",
                                                            "DIFFUSE",
                                                            "NORMAL",
                                                            "TRANSPARENCY",
                                                            "AMBIENT",
                                                            "EMISSIVE",
                                                            "SPECULAR",
                                                            "SHININESS",
                                                            "BUMP",
                                                            "REFLECTION",
                                                            "METALLIC",
                                                            "ROUGHNESS",
                                                            "OCCLUSION",
                                                            "SPECULAR_WEIGHT",
                                                            "SPECULAR_COLOR",
                                                            "CLEARCOAT",
                                                            "CLEARCOAT_ROUGHNESS",
                                                            "CLEARCOAT_NORMAL",
                                                            "SHEEN_COLOR",
                                                            "SHEEN_ROUGHNESS",
                                                            "TRANSMISSION",
                                                            "THICKNESS",
                                                            "IRIDESCENCE",
                                                            "IRIDESCENCE_THICKNESS",
                                                            "ANISOTROPY",
                                                            "SPECULAR_GLOSSINESS",
                                                            "LIGHT"});
    static_assert(names.size() == static_cast<std::size_t>(TextureUsage::Light) + 1);
    return names.at(static_cast<std::size_t>(usage));
}

glm::mat3x2 TextureData::uvTransform() const {
    const float cosine = std::cos(uvRotation);
    const float sine = std::sin(uvRotation);
    return {glm::vec2(cosine, -sine) * uvScale.x, glm::vec2(sine, cosine) * uvScale.y, uvOffset};
}

const TextureData* MaterialData::texture(TextureUsage usage) const {
    const auto found = std::ranges::find_if(
        textures, [usage](const TextureData& texture) { return texture.usage == usage && !texture.file.empty(); });
    return found == textures.end() ? nullptr : &*found;
}

}  // namespace s3d
