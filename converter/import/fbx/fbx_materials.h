#pragma once

#include "import/fbx/fbx_textures.h"

namespace s3d::detail {

/// The textures on a material, by the property that each is connected to. A reader removes the textures that it
/// understands, so that the rest can be reported.
class FbxTextureSlots {
public:
    FbxTextureSlots(FbxTextures& textures, std::span<const FbxGeometry::UvSet> uvSets)
        : textures_(textures), uvSets_(uvSets) {}

    /// Of several textures on one property, the first is kept.
    void connect(std::string_view property, const FbxObject& texture) { left_.try_emplace(property, &texture); }
    [[nodiscard]] bool has(std::string_view property) const { return left_.contains(property); }
    void discard(std::string_view property) { left_.erase(property); }
    /// Moves the texture on `property` to the material, unless the material already has one of that usage. Returns
    /// whether it has one afterwards.
    bool take(std::string_view property, TextureUsage usage, MaterialData& material);

    [[nodiscard]] const std::map<std::string_view, const FbxObject*>& left() const { return left_; }

private:
    FbxTextures& textures_;
    std::span<const FbxGeometry::UvSet> uvSets_;
    std::map<std::string_view, const FbxObject*> left_;
};

/// `stored` is null for polygons that have no material. Warnings go to the model.
[[nodiscard]] MaterialData readFbxMaterial(const FbxObject* stored, FbxTextureSlots slots, bool linearColors,
                                           ModelData& model);

/// Reads Maya's Stingray, Arnold, Standard Surface and OpenPBR materials, and the physical, OpenPBR, PBR and glTF
/// materials of 3ds Max. Returns false, and changes nothing, for any other.
bool readFbxPhysicalMaterial(const FbxObject& stored, FbxTextureSlots& slots, MaterialData& material);

}  // namespace s3d::detail
