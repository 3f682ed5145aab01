#include "formats/text/file_signatures.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/image/image_format.h"

namespace s3d::detail {

bool isOutlineFont(std::span<const std::byte> bytes) {
    using namespace std::string_view_literals;
    // The fifth byte is the high byte of a small count or version. Its zero tells a font from a text that starts
    // "true".
    constexpr std::array signatures{"\0\1\0\0\0"sv, "OTTO\0"sv, "true\0"sv, "ttcf\0"sv};
    return std::ranges::count(signatures, asText(bytes).substr(0, 5)) > 0;
}

std::string describeBySignature(std::span<const std::byte> bytes) {
    using namespace std::string_view_literals;
    constexpr auto signatures = std::to_array<std::tuple<std::size_t, std::string_view, std::string_view>>({
        {4, "ftypavi", "an AVIF image"},
        {4, "ftyphei", "a HEIF image"},
        {4, "ftypmif", "a HEIF image"},
        {4, "JXL ", "a JPEG XL image"},
        {0, "\xFF\x0A", "a JPEG XL image"},
        {4, "jP  ", "a JPEG 2000 image"},
        {0, "\0\0\1\0"sv, "a Windows icon"},
        {0, "qoif", "a QOI image"},
        {0, "gimp xcf", "a GIMP document"},
        {0, "<svg", "an SVG drawing"},
        {0, "#?RADIANCE", "a Radiance panorama"},
        {0, "wOFF", "a WOFF font"},
        {0, "wOF2", "a WOFF font"},
        {0, "PK\3\4", "a ZIP archive"},
        {0, "\x1F\x8B", "a gzip archive"},
        {0, "C3B\0"sv, "a c3b model"},
        {0, "glTF", "a GLB model"},
        {0, "Kaydara FBX", "an FBX model"},
        {8, "WAVE", "a WAV sound"},
        {0, "OggS", "an Ogg sound"},
        {0, "version https://git-lfs", "a Git LFS pointer in place of the file"},
    });
    const std::string_view file = asText(bytes);
    for (const auto& [at, signature, description] : signatures) {
        if (file.substr(std::min(at, file.size())).starts_with(signature)) return std::string(description);
    }
    if (isOutlineFont(bytes)) return "a TrueType or OpenType font";
    const std::string_view image = imageFormatOf(bytes);
    if (image.empty()) return "";
    return fmt::format("{} {} image", image == "ASTC" || image == "OpenEXR" ? "an" : "a", image);
}

void refuseOtherFormats(std::span<const std::byte> bytes, std::string_view name, std::string_view expected) {
    const std::string kind = describeBySignature(bytes);
    if (kind.empty()) return;
    throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 0},
                fmt::format("it is {}, not {}", kind, expected));
}

}  // namespace s3d::detail
