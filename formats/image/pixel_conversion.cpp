#include "formats/image/pixel_conversion.h"

#include <algorithm>
#include <array>

#include "core/srgb.h"

namespace s3d::detail {

void premultiplyAlpha(Image& image) {
    for (Pixel& pixel : image.pixels) pixel = Pixel((glm::uvec3(pixel) * unsigned{pixel.a} + 127U) / 255U, pixel.a);
}

void premultiplyLight(Image& image) {
    static const auto byAlpha = [] {
        std::array<std::array<std::uint8_t, 256>, 256> table{};
        for (std::size_t level = 0; level < 256; ++level) {
            const float light = srgbToLinear(static_cast<float>(level) / 255);
            for (std::size_t alpha = 0; alpha < 256; ++alpha)
                table[alpha][level] =
                    static_cast<std::uint8_t>(std::lround(255 * linearToSrgb(light * static_cast<float>(alpha) / 255)));
        }
        return table;
    }();
    for (Pixel& pixel : image.pixels) {
        const std::array<std::uint8_t, 256>& scaled = byAlpha[pixel.a];
        pixel = {scaled[pixel.r], scaled[pixel.g], scaled[pixel.b], pixel.a};
    }
}

void unpremultiplyAlpha(Image& image) {
    for (Pixel& pixel : image.pixels) {
        const unsigned alpha = pixel.a;
        if (alpha == 0 || alpha == 255) continue;
        pixel = Pixel(glm::min((glm::uvec3(pixel) * 255U + alpha / 2) / alpha, 255U), alpha);
    }
}

void flipVertically(Image& image) {
    for (int y = 0; y < image.size.y / 2; ++y) {
        Pixel* row = &image.at(0, y);
        std::swap_ranges(row, row + image.size.x, &image.at(0, image.size.y - 1 - y));
    }
}

void shrinkToFit(Image& image, int longestSide) {
    while (std::max(image.size.x, image.size.y) > longestSide) {
        const glm::ivec2 step(image.size.x > longestSide ? 2 : 1, image.size.y > longestSide ? 2 : 1);
        Image smaller = Image::filled(image.size / step, Pixel(0));
        for (int y = 0; y < smaller.size.y; ++y) {
            for (int x = 0; x < smaller.size.x; ++x) {
                const glm::ivec2 from = glm::ivec2(x, y) * step;
                const glm::ivec2 to = from + step - 1;
                const glm::uvec4 sum = glm::uvec4(image.at(from.x, from.y)) + glm::uvec4(image.at(to.x, from.y)) +
                                       glm::uvec4(image.at(from.x, to.y)) + glm::uvec4(image.at(to.x, to.y));
                smaller.at(x, y) = Pixel((sum + 2U) / 4U);
            }
        }
        image = std::move(smaller);
    }
}

}  // namespace s3d::detail
