#pragma once

#include <map>

#include "import/fbx/fbx_geometry.h"

namespace s3d::detail {

/// Reads the textures of a file. Those that show one embedded image share its bytes.
class FbxTextures {
public:
    /// Both must outlive it. Warnings go to the model.
    FbxTextures(const FbxDocument& document, ModelData& model);

    /// `uvSet` is then an index into `uvSets`. Nothing, and a warning, if the texture is not an image.
    [[nodiscard]] std::optional<TextureData> read(const FbxObject& stored, std::span<const FbxGeometry::UvSet> uvSets);

private:
    using Bytes = std::shared_ptr<const std::vector<std::byte>>;

    /// The texture that names an image: this one, or the first that it is layered or computed from. May be null.
    [[nodiscard]] const FbxObject* findImage(const FbxObject& stored);
    [[nodiscard]] Bytes embeddedImageOf(const FbxObject& texture);

    const FbxDocument& document_;
    ModelData& model_;
    /// An image that several "Video" objects name is stored in only one. By its full path.
    std::map<std::string_view, const FbxRecord*> contents_;
    std::map<const FbxRecord*, Bytes> decoded_;
};

[[nodiscard]] bool isFbxTexture(const FbxObject& object);

}  // namespace s3d::detail
