#pragma once

#include <map>

#include "import/fbx/fbx_geometry.h"

namespace s3d::detail {

/// Reads the textures of a file. Textures that show the same embedded image share its bytes.
class FbxTextures {
public:
    /// The document and the model must outlive this object. Warnings go to the model.
    FbxTextures(const FbxDocument& document, ModelData& model);

    /// The result's `uvSet` is an index into `uvSets`. Empty, with a warning, if the texture is not an image.
    [[nodiscard]] std::optional<TextureData> read(const FbxObject& stored, std::span<const FbxGeometry::UvSet> uvSets);

private:
    using Bytes = std::shared_ptr<const std::vector<std::byte>>;

    /// The texture that names an image: `stored` itself, or the first texture that it is layered or computed from. May
    /// be null.
    [[nodiscard]] const FbxObject* findImage(const FbxObject& stored);
    [[nodiscard]] Bytes embeddedImageOf(const FbxObject& texture);

    const FbxDocument& document_;
    ModelData& model_;
    /// The "Video" records that have content, by full path. An image that several of them name is stored in only one.
    std::map<std::string_view, const FbxRecord*> contents_;
    std::map<const FbxRecord*, Bytes> decoded_;
};

[[nodiscard]] bool isFbxTexture(const FbxObject& object);

}  // namespace s3d::detail
