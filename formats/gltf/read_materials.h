#pragma once

#include "formats/gltf/gltf_data.h"
#include "formats/model/source_map.h"

namespace s3d::detail {

/// Adds a glTF file's materials to its model, in the order in which they are first asked for.
class GltfMaterialReader {
public:
    GltfMaterialReader(GltfFile& file, GltfData& data, SourceMap& source);

    /// The index in the model of the material that a record's member `material` names, or of the default material.
    std::uint32_t materialOf(JsonValue record);

private:
    [[nodiscard]] MaterialData read(JsonValue record);
    void readAlpha(JsonValue record, MaterialData& material);
    /// Empty, with a warning, if the texture has no image that can be read.
    [[nodiscard]] std::optional<TextureData> readTexture(JsonValue reference);
    void readSampler(JsonValue sampler, TextureData& texture);
    /// An image, as a `TextureData` in which only `file` and `embedded` are set.
    const TextureData& image(JsonValue number);

    GltfFile& file_;
    GltfData& data_;
    SourceMap& source_;
    GltfList materials_;
    GltfList textures_;
    GltfList samplers_;
    GltfList images_;
    // Maps the file's material number, or noIndex for the default material, to the index in the model.
    std::map<std::uint32_t, std::uint32_t> modelIndices_;
    std::map<std::uint32_t, TextureData> readImages_;
};

}  // namespace s3d::detail
