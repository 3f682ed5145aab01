#pragma once

#include <deque>
#include <map>
#include <span>

#include <sprite3d/formats/model_data.h>

#include "animation/pose.h"

namespace s3d::detail {

/// The most bones that a part may have and still share palette entries with other parts. cocos2d-x allows 60 in a part.
inline constexpr std::size_t boneTableSize = 64;

/// The palette index for each blend index of a part, as the vertex shader takes it.
using BoneTable = std::array<std::int32_t, boneTableSize>;

/// Where the bones of one part lie in the palette: in a row from `first`, or wherever `table` says.
struct PalettePlace {
    std::uint32_t first = 0;
    const BoneTable* table = nullptr;
};

/// Lays out the palette of a model. Exporters cut a skin into parts of few bones each, and repeat the bones along the
/// cuts. Storing each bone once halves the palette of such a character, and so what a frame computes and uploads.
class PaletteBuilder {
public:
    /// The builder appends to the palette of `layout`, and to `tables`.
    PaletteBuilder(PoseLayout& layout, std::deque<BoneTable>& tables) : layout_(&layout), tables_(&tables) {}

    /// Adds the bones of one part to the palette. `bones` must outlive the builder.
    [[nodiscard]] PalettePlace add(std::span<const SkinBone> bones);

private:
    [[nodiscard]] PalettePlace place(std::span<const SkinBone> bones);
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(layout_->paletteJoints.size()); }
    void append(const SkinBone& bone);

    PoseLayout* layout_;
    std::deque<BoneTable>* tables_;
    // Both maps are keyed by the bytes of the bones.
    std::map<std::string_view, PalettePlace> placeOfList_;
    std::map<std::string_view, std::uint32_t> indexOfBone_;
};

}  // namespace s3d::detail
