#include "formats/image/alpha_twin.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "formats/image/image_format.h"
#include "formats/image/texture_container.h"

namespace s3d::detail {
namespace {

/// An ETC1 block is two halves, side by side or stacked. Each half has a base colour and a table of modifiers, from
/// which each pixel picks one.
void decodeEtc1Block(std::span<const std::byte, 8> stored, glm::ivec2 corner, Image& image) {
    constexpr std::array<std::array<int, 2>, 8> modifiers{
        {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}}};
    std::uint64_t bits = 0;
    for (const std::byte byte : stored) bits = bits << 8U | std::to_integer<std::uint64_t>(byte);
    const auto field = [bits](int lowest, int width) {
        return static_cast<int>(bits >> static_cast<unsigned>(lowest) & ((1U << static_cast<unsigned>(width)) - 1));
    };

    const bool isDifferential = field(33, 1) != 0;
    std::array<glm::ivec3, 2> colors{};
    for (int channel = 0; channel < 3; ++channel) {
        const int lowest = 56 - 8 * channel;
        const int first = field(lowest + 3, 5);
        const int second = (first + field(lowest, 2) - 4 * field(lowest + 2, 1) + 32) % 32;
        colors[0][channel] = isDifferential ? first * 8 + first / 4 : field(lowest + 4, 4) * 17;
        colors[1][channel] = isDifferential ? second * 8 + second / 4 : field(lowest, 4) * 17;
    }
    const bool isStacked = field(32, 1) != 0;
    const glm::ivec2 extent = glm::min(image.size - corner, 4);
    for (int x = 0; x < extent.x; ++x) {
        for (int y = 0; y < extent.y; ++y) {
            const int half = (isStacked ? y : x) / 2;
            const auto& row = modifiers[static_cast<std::size_t>(field(37 - 3 * half, 3))];
            const int modifier = row[static_cast<std::size_t>(field(4 * x + y, 1))];
            const glm::ivec3 color =
                colors[static_cast<std::size_t>(half)] + (field(16 + 4 * x + y, 1) != 0 ? -modifier : modifier);
            image.at(corner.x + x, corner.y + y) = Pixel(glm::clamp(color, 0, 255), 255);
        }
    }
}

Image decodeEtc1File(std::span<const std::byte> bytes, const std::string& path, const Limits& limits) {
    constexpr std::size_t typeAt = 7;
    if (imageFormatOf(bytes) != "PKM" || (bytes.size() > typeAt && bytes[typeAt] != std::byte{0})) {
        throw Error(ErrorCode::Unsupported, {.file = path, .offset = 0},
                    "a picture and its @alpha twin must both be PKM files of ETC1");
    }
    const auto blocks = std::get<CompressedImage>(std::move(readPkm(bytes, path, limits).front()));
    Image image = Image::filled(blocks.size, Pixel(0));
    std::span<const std::byte> left = blocks.levels.front();
    for (int y = 0; y < image.size.y; y += 4) {
        for (int x = 0; x < image.size.x; x += 4, left = left.subspan(8))
            decodeEtc1Block(left.first<8>(), {x, y}, image);
    }
    return image;
}

}  // namespace

std::optional<Image> decodeWithAlphaTwin(std::span<const std::byte> bytes, const std::string& path,
                                         const FileSource& files, const Limits& limits) {
    const std::string twinPath = path + "@alpha";
    const std::unique_ptr<File> twin = imageFormatOf(bytes) == "PKM" ? files.open(twinPath) : nullptr;
    if (!twin) return std::nullopt;
    checkFileSize(*twin, twinPath, limits);
    Image image = decodeEtc1File(bytes, path, limits);
    const Image alpha = decodeEtc1File(readRest(*twin), twinPath, limits);
    if (alpha.size != image.size) {
        throw Error(ErrorCode::Malformed, {.file = twinPath, .offset = 12},
                    fmt::format("it has {} by {} pixels, and the picture whose alpha it is has {} by {}", alpha.size.x,
                                alpha.size.y, image.size.x, image.size.y));
    }
    for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i].a = alpha.pixels[i].r;
    return image;
}

}  // namespace s3d::detail
