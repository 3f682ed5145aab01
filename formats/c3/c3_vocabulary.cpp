#include "formats/c3/c3_vocabulary.h"

#include <algorithm>
#include <array>

namespace s3d::detail {
namespace {

constexpr std::array<std::string_view, 11> attributeNames{
    "VERTEX_ATTRIB_POSITION",   "VERTEX_ATTRIB_NORMAL",       "VERTEX_ATTRIB_COLOR",      "VERTEX_ATTRIB_TANGENT",
    "VERTEX_ATTRIB_BINORMAL",   "VERTEX_ATTRIB_TEX_COORD",    "VERTEX_ATTRIB_TEX_COORD1", "VERTEX_ATTRIB_TEX_COORD2",
    "VERTEX_ATTRIB_TEX_COORD3", "VERTEX_ATTRIB_BLEND_WEIGHT", "VERTEX_ATTRIB_BLEND_INDEX"};

}  // namespace

std::optional<C3Version> parseC3Version(std::string_view version, ModelFormat format) {
    if (version == "1.2" && format == ModelFormat::C3t) return C3Version::OneIndexList;
    if (version.size() != 3 || !version.starts_with("0.") || version[2] < '1' || version[2] > '7') return std::nullopt;
    return static_cast<C3Version>(version[2] - '0');
}

std::string_view c3NameOf(Attribute attribute) {
    return attributeNames.at(static_cast<std::size_t>(attribute));
}

std::optional<Attribute> parseAttribute(std::string_view name) {
    const auto index = std::ranges::find(attributeNames, name) - attributeNames.begin();
    if (index == std::ssize(attributeNames)) return std::nullopt;
    return static_cast<Attribute>(index);
}

std::optional<TextureUsage> parseTextureUsage(std::string_view name) {
    for (int i = 0; i <= static_cast<int>(TextureUsage::Reflection); ++i) {
        if (toString(static_cast<TextureUsage>(i)) == name) return static_cast<TextureUsage>(i);
    }
    return std::nullopt;
}

}  // namespace s3d::detail
