#include "passes/texture_output.h"

#include <bit>

#include <sprite3d/assets/texture.h>

#include "core/path.h"
#include "core/srgb.h"
#include "formats/image/image_format.h"
#include "formats/image/pixel_conversion.h"
#include "passes/image_encoders.h"
#include "passes/texture_editor.h"
#include "passes/textures.h"

namespace s3d::detail {
namespace {

/// What the materials do with one image.
struct ImageUses {
    std::vector<TextureData*> textures;
    bool holdsColors = false;
    /// True for a bump map or a separate transparency map, whose meaning a reader tells from the decoded pixels.
    bool needsPixels = false;
};

bool isColorUsage(TextureUsage usage) {
    using enum TextureUsage;
    constexpr std::array usages{Diffuse,       Ambient,    Emissive,           Specular,
                                SpecularColor, SheenColor, SpecularGlossiness, Light};
    return std::ranges::count(usages, usage) > 0;
}

/// A box filter: each pixel is the mean of the area that it covers. Colours are averaged in linear space, so that the
/// image does not darken, and weighted by their alpha, so that transparent pixels do not bleed into it.
Image resizeByArea(const Image& image, glm::ivec2 size, bool holdsColors) {
    std::array<float, 256> decoded{};
    for (std::size_t i = 0; i < decoded.size(); ++i) decoded[i] = static_cast<float>(i) / 255;
    if (holdsColors) std::ranges::transform(decoded, decoded.begin(), [](float value) { return srgbToLinear(value); });
    const glm::dvec2 step = glm::dvec2(image.size) / glm::dvec2(size);
    const auto meanOver = [&](glm::dvec2 from, glm::dvec2 to) {
        glm::dvec3 color(0);
        double alpha = 0;
        double weights = 0;
        for (int y = static_cast<int>(from.y); y < to.y && y < image.size.y; ++y) {
            const double height = std::min<double>(y + 1, to.y) - std::max<double>(y, from.y);
            for (int x = static_cast<int>(from.x); x < to.x && x < image.size.x; ++x) {
                const double area = height * (std::min<double>(x + 1, to.x) - std::max<double>(x, from.x));
                const Pixel pixel = image.at(x, y);
                const double weight = holdsColors ? area * (pixel.a + 0.01) : area;
                color += glm::dvec3(decoded[pixel.r], decoded[pixel.g], decoded[pixel.b]) * weight;
                alpha += area * pixel.a;
                weights += weight;
            }
        }
        const glm::vec3 mean(color / weights);
        return toPixel({holdsColors ? linearToSrgb(mean) : mean, alpha / (255 * step.x * step.y)});
    };
    Image result = Image::filled(size, Pixel(0));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            result.at(x, y) = meanOver(glm::dvec2(x, y) * step, glm::dvec2(x + 1, y + 1) * step);
    }
    return result;
}

bool hasPowerOfTwoSides(glm::uvec2 size) {
    return std::has_single_bit(size.x) && std::has_single_bit(size.y);
}

/// Scales a size down so that no side exceeds `most`. Powers of two stay powers of two, since some engines repeat no
/// other texture.
glm::ivec2 cappedSize(glm::ivec2 size, int most) {
    const int longest = std::max(size.x, size.y);
    if (most == 0 || longest <= most) return size;
    const double side =
        hasPowerOfTwoSides(size) ? std::bit_floor(static_cast<unsigned>(most)) : static_cast<unsigned>(most);
    return glm::max(glm::ivec2(glm::round(glm::dvec2(size) * (side / longest))), 1);
}

/// The format's name as `imageFormatOf` spells it.
std::string_view textureFormatName(TextureFormat format) {
    constexpr std::array<std::string_view, 5> names{"PNG", "JPEG", "WebP", "DDS", "ASTC"};
    return names.at(static_cast<std::size_t>(format));
}

class TextureEncoder {
public:
    TextureEncoder(Draft& draft, const TextureOptions& options, TextureTarget target, const Limits& limits)
        : draft_(draft), options_(options), target_(target), limits_(limits) {}

    void encode(const ImageUses& uses) {
        const TextureData source = *uses.textures.front();
        std::optional image = decodeIfPossible(source, limits_);
        if (!image) return warnIfUnfit(source);
        const bool hasAlpha = std::ranges::any_of(image->pixels, [](Pixel pixel) { return pixel.a != 255; });
        const std::string_view stored = imageFormatOf(*source.embedded);
        const std::optional format = chooseFormat(source, uses, hasAlpha);
        const bool isKept =
            format ? *format < TextureFormat::Dds && textureFormatName(*format) == stored : stored.empty();
        glm::ivec2 size = cappedSize(image->size, options_.mostSize);
        if (size != image->size)
            changes_[fmt::format("Shrunk to at most {} pixels a side", options_.mostSize)].insert(source.file);
        // Direct3D and WebGL take only whole blocks.
        if (format == TextureFormat::Dds) size = glm::max(size / 4, 1) * 4;
        if (size == image->size && (isKept || !options_.format)) return;

        if (stored.empty()) flipVertically(*image);
        if (size != image->size) image = resizeByArea(*image, size, uses.holdsColors);
        const auto [extension, bytes] = encodeAs(format, std::move(*image), uses.holdsColors, hasAlpha);
        if (!isKept)
            changes_[fmt::format("Wrote as {}", format ? textureFormatName(*format) : "TGA")].insert(source.file);
        const auto embedded = std::make_shared<const std::vector<std::byte>>(bytes);
        for (TextureData* texture : uses.textures) {
            if (!isKept) texture->file = stemOf(texture->file) + extension;
            texture->embedded = embedded;
        }
    }

    void noteChanges() {
        for (const auto& [change, names] : changes_) draft_.note(change, names);
    }

private:
    /// The format that is nearest to a texture's own. An empty result stands for the upside-down TGA, whose alpha
    /// cocos2d-x applies only once, as it does that of uncompressed pixels in a container such as PVR.
    [[nodiscard]] std::optional<TextureFormat> formatOf(const TextureData& texture, bool hasAlpha) const {
        const std::string_view stored = imageFormatOf(*texture.embedded);
        for (const TextureFormat format : {TextureFormat::Png, TextureFormat::Jpeg, TextureFormat::Webp}) {
            if (textureFormatName(format) == stored) return format;
        }
        const bool needsTga = stored.empty() || (hasAlpha && target_ >= TextureTarget::Cocos);
        return needsTga ? std::nullopt : std::optional(TextureFormat::Png);
    }

    std::optional<TextureFormat> chooseFormat(const TextureData& source, const ImageUses& uses, bool hasAlpha) {
        const std::optional own = formatOf(source, hasAlpha);
        if (!options_.format || options_.format == own) return own;
        const bool isBlocks = *options_.format >= TextureFormat::Dds;
        const char* reason = options_.format == TextureFormat::Jpeg && hasAlpha ? "JPEG has no alpha"
                             : !own && !isBlocks            ? "cocos2d-x would apply the alpha twice"
                             : isBlocks && uses.needsPixels ? "bump and transparency maps are read as pixels"
                                                            : nullptr;
        if (reason == nullptr) return options_.format;
        changes_[fmt::format("Kept in their format, since {}", reason)].insert(source.file);
        return own;
    }

    [[nodiscard]] std::vector<Image> withMipmaps(Image image, bool holdsColors) const {
        // OpenGL ES 2, which cocos2d-x draws with, has mipmaps only for powers of two.
        const bool wanted =
            options_.mipmaps && (target_ != TextureTarget::StockCocos || hasPowerOfTwoSides(image.size));
        std::vector<Image> levels;
        levels.push_back(std::move(image));
        while (wanted && levels.back().size != glm::ivec2(1))
            levels.push_back(resizeByArea(levels.back(), glm::max(levels.back().size / 2, 1), holdsColors));
        return levels;
    }

    /// Returns the file's extension and its bytes.
    [[nodiscard]] std::pair<const char*, std::vector<std::byte>> encodeAs(std::optional<TextureFormat> format,
                                                                          Image image, bool holdsColors,
                                                                          bool hasAlpha) const {
        if (!format) return {".tga", encodeUpsideDownTga(image)};
        switch (*format) {
            case TextureFormat::Png: return {".png", encodeCompactPng(image)};
            case TextureFormat::Jpeg: return {".jpg", encodeJpeg(image, options_.quality)};
            case TextureFormat::Webp: return {".webp", encodeWebp(image, options_.quality)};
            case TextureFormat::Dds: return {".dds", encodeDds(withMipmaps(std::move(image), holdsColors), hasAlpha)};
            case TextureFormat::Astc: break;
        }
        if (!options_.mipmaps) return {".astc", encodeAstc(image, options_.astcBlock)};
        return {".ktx", encodeAstcKtx(withMipmaps(std::move(image), holdsColors), options_.astcBlock)};
    }

    /// Compressed blocks are not decoded here, so such a texture is copied as it is. Warns if it does not meet the
    /// options.
    void warnIfUnfit(const TextureData& texture) {
        bool fits = false;
        try {
            const std::shared_ptr stored = Texture::decode(*texture.embedded, texture.file, limits_);
            const CompressedImage* blocks = stored->compressed();
            const bool isAstc = blocks != nullptr && blocks->format == BlockFormat::Astc;
            fits = cappedSize(stored->size(), options_.mostSize) == stored->size() &&
                   (!options_.format ||
                    textureFormatName(*options_.format) == (isAstc ? "ASTC" : imageFormatOf(*texture.embedded)));
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it gets the warning below.
        }
        if (fits) return;
        draft_.warn(fmt::format("the texture {} keeps its size and format, since its pixels cannot be decoded",
                                quote(texture.file)));
    }

    Draft& draft_;
    const TextureOptions& options_;
    TextureTarget target_;
    const Limits& limits_;
    std::map<std::string, std::set<std::string>> changes_;  // What was done, and to which textures.
};

}  // namespace

void encodeTextures(Draft& draft, const TextureOptions& options, TextureTarget target, const Limits& limits) {
    if (!options.format && options.mostSize == 0) return;
    if (target == TextureTarget::Gltf && options.format >= TextureFormat::Dds)
        throw draft.error(ErrorCode::Unsupported, "glTF takes only the --texture-format png, jpeg or webp");
    if (target == TextureTarget::StockCocos && options.format == TextureFormat::Astc)
        throw draft.error(ErrorCode::Unsupported,
                          "--stock excludes --texture-format astc, which cocos2d-x cannot read");

    std::map<const void*, std::size_t> imageIndices;
    std::vector<ImageUses> images;
    for (MaterialData& material : draft.model.materials) {
        for (TextureData& texture : material.textures) {
            if (!texture.embedded) continue;
            const auto [entry, isNew] = imageIndices.try_emplace(texture.embedded.get(), images.size());
            ImageUses& uses = isNew ? images.emplace_back() : images[entry->second];
            uses.textures.push_back(&texture);
            uses.holdsColors = uses.holdsColors || isColorUsage(texture.usage);
            uses.needsPixels = uses.needsPixels || texture.usage == TextureUsage::Bump ||
                               (texture.usage == TextureUsage::Transparency && hasOwnTransparencyMap(material));
        }
    }
    TextureEncoder encoder(draft, options, target, limits);
    for (const ImageUses& uses : images) {
        try {
            encoder.encode(uses);
        } catch (const Error& error) {
            throw draft.error(error.code(),
                              fmt::format("the texture {}: {}", quote(uses.textures[0]->file), error.cause()));
        }
    }
    encoder.noteChanges();
}

}  // namespace s3d::detail
