#pragma once

#include <sprite3d/formats/model_data.h>

// The words and numbers that c3b and c3t share.
namespace s3d::detail {

/// Minor version numbers. Text "1.2" counts as 0.1, and every unlisted version as the latest.
enum class C3Version : std::uint8_t {
    OneIndexList = 1,
    SeveralIndexLists = 2,
    NodeTree = 3,
    KeyMasks = 4,
    SectionPerClip = 5,
    PartBoxes = 6,
    KeptTransforms = 7,
};

/// Nothing for a version that is not listed.
[[nodiscard]] std::optional<C3Version> parseC3Version(std::string_view version, ModelFormat format);

[[nodiscard]] std::optional<Attribute> parseAttribute(std::string_view name);
[[nodiscard]] std::optional<TextureUsage> parseTextureUsage(std::string_view name);

}  // namespace s3d::detail
