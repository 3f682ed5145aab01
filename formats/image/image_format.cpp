#include "formats/image/image_format.h"

#include <array>
#include <utility>

#include "core/text.h"

namespace s3d::detail {

std::string_view imageFormatOf(std::span<const std::byte> bytes) {
    using namespace std::string_view_literals;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> signatures{{
        {"\x89PNG", "PNG"},
        {"\xFF\xD8\xFF", "JPEG"},
        {"DDS ", "DDS"},
        {"\xABKTX", "KTX"},
        {"PVR\3", "PVR"},
        {"CCZ", "CCZ"},
        {"PKM ", "PKM"},
        {"\x13\xAB\xA1\x5C", "ASTC"},
        {"RIFF", "WebP"},
        {"GIF8", "GIF"},
        {"II*\0"sv, "TIFF"},
        {"MM\0*"sv, "TIFF"},
        {"8BPS", "PSD"},
        {"\x76\x2F\x31\x01", "OpenEXR"},
    }};
    for (const auto& [signature, format] : signatures) {
        if (asText(bytes).starts_with(signature)) return format;
    }
    return "";
}

}  // namespace s3d::detail
