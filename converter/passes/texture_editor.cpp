#include "passes/texture_editor.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "core/path.h"
#include "core/srgb.h"
#include "formats/image/image_format.h"
#include "formats/model/byte_writer.h"

namespace s3d::detail {
namespace {

int wrapTexel(double texel, int size, Wrap wrap) {
    if (!std::isfinite(texel)) return 0;
    if (wrap == Wrap::Clamp) return static_cast<int>(std::clamp<double>(texel, 0, size - 1));
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const int within = (static_cast<int>(std::fmod(texel, period)) + period) % period;
    return within < size ? within : period - 1 - within;
}

}  // namespace

std::vector<std::byte> encodeUpsideDownTga(const Image& image) {
    constexpr std::uint8_t trueColor = 2;
    ByteWriter out;
    out.write(std::uint16_t{0}, trueColor, std::array<std::uint8_t, 9>{}, static_cast<std::uint16_t>(image.size.x),
              static_cast<std::uint16_t>(image.size.y), std::uint8_t{32}, std::uint8_t{8});
    for (const Pixel pixel : image.pixels) out.write(std::array{pixel.b, pixel.g, pixel.r, pixel.a});
    const std::span bytes = std::as_bytes(std::span(out.bytes));
    return {bytes.begin(), bytes.end()};
}

std::optional<Image> decodeIfPossible(const TextureData& texture, const Limits& limits) try {
    if (!texture.embedded) return std::nullopt;
    return decodeImage(*texture.embedded, texture.file, limits);
} catch (const Error&) {
    return std::nullopt;
}

glm::vec4 sampleImage(const Image& image, glm::vec2 uv, Wrap wrapU, Wrap wrapV) {
    const glm::dvec2 texel = glm::dvec2(uv) * glm::dvec2(image.size) - 0.5;
    const glm::dvec2 corner = glm::floor(texel);
    const auto at = [&](int right, int down) {
        return glm::vec4(image.at(wrapTexel(corner.x + right, image.size.x, wrapU),
                                  wrapTexel(corner.y + down, image.size.y, wrapV)));
    };
    const glm::vec2 fraction(texel - corner);
    return glm::mix(glm::mix(at(0, 0), at(1, 0), fraction.x), glm::mix(at(0, 1), at(1, 1), fraction.x), fraction.y) /
           255.0f;
}

Pixel toPixel(glm::vec4 color) {
    Pixel pixel(0);
    for (int i = 0; i < 4; ++i) {
        if (color[i] > 0) pixel[i] = static_cast<std::uint8_t>(std::lround(std::min(color[i], 1.0f) * 255));
    }
    return pixel;
}

bool TextureEditor::edit(TextureData& texture, const Change& change) {
    const auto [entry, isNew] = results_.try_emplace({texture.embedded, change.name});
    if (std::optional image = isNew ? decodeIfPossible(texture, limits_) : std::nullopt) {
        if (change.apply) change.apply(*image);
        entry->second = std::make_shared<const std::vector<std::byte>>(change.asCocosTga ? encodeUpsideDownTga(*image)
                                                                                         : encodeCompactPng(*image));
    }
    if (!entry->second) return false;
    texture.file = fmt::format("{}{}{}.{}", stemOf(texture.file), change.name.empty() ? "" : "-", change.name,
                               change.asCocosTga ? "tga" : "png");
    texture.embedded = entry->second;
    return true;
}

TextureEditor::Change tinting(Pixel tint) {
    const auto apply = [color = glm::vec4(tint) / 255.0f](Image& image) {
        std::array<Pixel, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            table[i] = toPixel({linearToSrgb(srgbToLinear(value) * srgbToLinear(glm::vec3(color))), value * color.a});
        }
        for (Pixel& pixel : image.pixels)
            pixel = {table[pixel.r].r, table[pixel.g].g, table[pixel.b].b, table[pixel.a].a};
    };
    return {fmt::format("{:02x}{:02x}{:02x}{:02x}", tint.r, tint.g, tint.b, tint.a), apply};
}

}  // namespace s3d::detail
