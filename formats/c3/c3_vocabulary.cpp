#include "formats/c3/c3_vocabulary.h"

#include <algorithm>
#include <array>

namespace s3d::detail {

std::optional<C3Version> parseC3Version(std::string_view version, ModelFormat format) {
    if (version == "1.2" && format == ModelFormat::C3t) return C3Version::OneIndexList;
    if (version.size() != 3 || !version.starts_with("0.") || version[2] < '1' || version[2] > '7') return std::nullopt;
    return static_cast<C3Version>(version[2] - '0');
}

std::optional<Attribute> parseAttribute(std::string_view name) {
    constexpr std::string_view prefix = "VERTEX_ATTRIB_";
    constexpr std::array<std::string_view, 11> names{"POSITION",   "NORMAL",       "COLOR",      "TANGENT",
                                                     "BINORMAL",   "TEX_COORD",    "TEX_COORD1", "TEX_COORD2",
                                                     "TEX_COORD3", "BLEND_WEIGHT", "BLEND_INDEX"};
    if (!name.starts_with(prefix)) return std::nullopt;
    const auto index = std::ranges::find(names, name.substr(prefix.size())) - names.begin();
    if (index == std::ssize(names)) return std::nullopt;
    return static_cast<Attribute>(index);
}

std::optional<TextureUsage> parseTextureUsage(std::string_view name) {
    for (int i = 0; i <= static_cast<int>(TextureUsage::Reflection); ++i) {
        if (toString(static_cast<TextureUsage>(i)) == name) return static_cast<TextureUsage>(i);
    }
    return std::nullopt;
}

}  // namespace s3d::detail
