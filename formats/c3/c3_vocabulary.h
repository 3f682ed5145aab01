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

enum class C3bSection : std::uint8_t { Nodes = 2, Clips = 3, Materials = 16, Meshes = 34, Skin = 36, Morphs = 77 };

/// The version of the morph section, which is this library's addition. cocos2d-x skips the section.
inline constexpr std::uint32_t morphSectionVersion = 1;

/// The most bones that the skinning shaders of cocos2d-x 3.17, 4.0 and Axmol hold.
inline constexpr std::size_t mostCocosBones = 60;

/// "sword@mesh" is an added node that holds the parts of "sword", which cocos2d-x would otherwise misplace. When read,
/// the parts are named "sword" again.
inline constexpr const char* holderSuffix = "@mesh";

/// Empty for a version that is not listed.
[[nodiscard]] std::optional<C3Version> parseC3Version(std::string_view version, ModelFormat format);

[[nodiscard]] std::string_view c3NameOf(Attribute attribute);
[[nodiscard]] std::optional<Attribute> parseAttribute(std::string_view name);
[[nodiscard]] std::optional<TextureUsage> parseTextureUsage(std::string_view name);

}  // namespace s3d::detail
