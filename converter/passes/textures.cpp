#include "passes/textures.h"

#include <algorithm>

#include <zlib.h>

#include <sprite3d/formats/image.h>

#include "core/file_search.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/image/alpha_twin.h"
#include "formats/image/image_format.h"
#include "formats/image/pixel_conversion.h"
#include "passes/texture_editor.h"

namespace s3d::detail {
namespace {

using ImageFile = std::shared_ptr<const std::vector<std::byte>>;

ImageFile shared(std::vector<std::byte> bytes) {
    return std::make_shared<const std::vector<std::byte>>(std::move(bytes));
}

/// A file name without the characters that some system forbids or gives a meaning.
std::string safeFileName(std::string_view name) {
    constexpr std::string_view forbidden = "<>:\"|?*#";
    constexpr std::size_t longest = 120;
    std::size_t size = std::min(name.size(), longest);
    while (size > 0 && size < name.size() && isUtf8Continuation(name[size])) --size;
    std::string result(name.substr(0, size));
    std::ranges::replace_if(
        result,
        [&](char letter) {
            return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string_view::npos;
        },
        '_');
    if (result.empty() || result[0] == '.' || result[0] == '-') result.insert(0, "texture");
    return result;
}

/// The name to store for a missing texture. A path that stays below the model's folder is kept, since the game may have
/// the file there.
std::string nameForMissing(std::string_view stored) {
    const std::string path = normalizePath(stored);
    if (isAbsolutePath(path) || path.starts_with("..") || path.empty()) return safeFileName(fileNameOf(path));
    std::string name;
    for (const std::string_view step : splitPath(path)) name = joinPath(name, safeFileName(step));
    return name;
}

/// The extension comes from the content, so that a model cannot make the converter write anything but an image.
TextureData asImageFile(std::string_view name, ImageFile bytes, bool upsideDown, const Limits& limits) {
    std::string format = toLower(imageFormatOf(*bytes));
    if (format.empty() || upsideDown) {
        Image image = decodeImage(*bytes, name, limits);
        if (upsideDown) flipVertically(image);
        bytes = shared(encodeCompactPng(image));
        format = "png";
    }
    const std::string extension = extensionOf(name);
    const bool fits = extension == '.' + format || (format == "jpeg" && extension == ".jpg");
    const std::string stem = safeFileName(stemOf(name));
    return {.file = fits ? stem + std::string(name.substr(name.size() - extension.size()))
                         : stem + (format == "jpeg" ? ".jpg" : '.' + format),
            .embedded = std::move(bytes)};
}

/// Placement makes c3b and c3t sample a TGA upside down. Flipping the pixels instead leaves the UVs right for the other
/// maps.
bool isUpsideDown(const TextureData& texture, const ModelData& model) {
    return (model.format == ModelFormat::C3b || model.format == ModelFormat::C3t) &&
           extensionOf(texture.file) == ".tga";
}

TextureData load(const TextureData& stored, Draft& draft, const ReadOptions& options,
                 std::span<const std::string> searchPaths, ReferenceFinder& finder) {
    try {
        if (stored.embedded) return asImageFile(stored.file, stored.embedded, false, options.limits);
        const std::string modelFolder(folderOf(draft.model.file));
        std::vector folders{joinPath(modelFolder, stored.folder), modelFolder};
        folders.insert(folders.end(), searchPaths.begin(), searchPaths.end());
        const FileSearch search = finder.find(*options.files, folders, stored.file, draft.model.file);
        if (search.file) {
            checkFileSize(*search.file, search.path, options.limits);
            ImageFile bytes = shared(readRest(*search.file));
            if (const std::optional joined = decodeWithAlphaTwin(*bytes, search.path, *options.files, options.limits))
                bytes = shared(encodeCompactPng(*joined));
            return asImageFile(search.path, std::move(bytes), isUpsideDown(stored, draft.model), options.limits);
        }
        draft.warn(fmt::format("the texture {} was not found; {}", quote(stored.file), search.describeTried()),
                   WarningCode::MissingFile);
    } catch (const Error& error) {
        draft.warn(fmt::format("the texture {} is not copied: {}", quote(stored.file), error.cause()),
                   WarningCode::MissingFile);
    }
    return {.file = nameForMissing(stored.file)};
}

/// The pixel of `map` that lies under a pixel of an image of another size.
Pixel nearestPixel(const Image& map, glm::ivec2 place, glm::ivec2 size) {
    const glm::ivec2 at = (2 * place + 1) * map.size / (2 * size);
    return map.at(at.x, at.y);
}

/// Multiplies the image's alpha as the renderer does: by the map's alpha if it has any, and otherwise by its
/// brightness.
void multiplyAlpha(Image& image, const Image& map) {
    const bool hasAlpha = std::ranges::any_of(map.pixels, [](Pixel pixel) { return pixel.a != 255; });
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::ivec4 pixel(nearestPixel(map, {x, y}, image.size));
            const int coverage = hasAlpha ? pixel.a : (pixel.r + 2 * pixel.g + pixel.b) / 4;
            image.at(x, y).a = static_cast<std::uint8_t>((image.at(x, y).a * coverage + 127) / 255);
        }
    }
}

}  // namespace

void loadTextures(Draft& draft, const ReadOptions& options, std::span<const std::string> searchPaths) {
    std::map<std::tuple<std::string, std::string, ImageFile>, TextureData> loaded;
    std::set<std::string> converted;
    ReferenceFinder finder;
    for (MaterialData& material : draft.model.materials) {
        for (TextureData& texture : material.textures) {
            const auto [entry, isNew] = loaded.try_emplace({texture.folder, texture.file, texture.embedded});
            if (isNew) entry->second = load(texture, draft, options, searchPaths, finder);
            const std::string before = extensionOf(texture.file);
            if ((before == ".tga" || before == ".bmp") && entry->second.embedded)
                converted.emplace(fileNameOf(texture.file));
            if (isUpsideDown(texture, draft.model) && entry->second.embedded)
                std::tie(texture.uvOffset, texture.uvScale) = std::pair(glm::vec2(0), glm::vec2(1));
            texture.folder.clear();
            texture.file = entry->second.file;
            texture.embedded = entry->second.embedded;
        }
    }
    draft.note("Turned into PNG", converted);
}

bool hasOwnTransparencyMap(const MaterialData& material) {
    const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
    const TextureData* map = material.texture(TextureUsage::Transparency);
    if (map == nullptr || !map->embedded) return false;
    return diffuse == nullptr || !diffuse->embedded || *diffuse->embedded != *map->embedded;
}

bool isTranslucent(const MaterialData& material) {
    return material.opacity > 0 && material.opacity < 1;
}

bool bakeSurface(MaterialData& material, const Limits& limits) {
    constexpr glm::ivec2 swatchSize(4);
    const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
    const TextureData* transparency = material.texture(TextureUsage::Transparency);
    const bool hasMap = hasOwnTransparencyMap(material);
    const std::optional map = hasMap ? decodeIfPossible(*transparency, limits) : std::nullopt;
    const Pixel color(glm::round(
        glm::clamp(glm::vec4(material.diffuse, isTranslucent(material) ? material.opacity : 1), 0.0f, 1.0f) * 255.0f));
    std::optional image = diffuse != nullptr
                              ? decodeIfPossible(*diffuse, limits)
                              : Image::filled(map ? map->size : swatchSize, {color.r, color.g, color.b, 255});
    if (!image || (hasMap && !map)) return false;
    if (map) multiplyAlpha(*image, *map);
    multiplyAlpha(*image, Image::filled({1, 1}, color.a == 255 ? Pixel(255) : color));

    TextureData baked = diffuse != nullptr ? *diffuse : hasMap ? *transparency : TextureData();
    baked.usage = TextureUsage::Diffuse;
    baked.file = baked.file.empty()
                     ? fmt::format("color-{:02x}{:02x}{:02x}{:02x}.png", color.r, color.g, color.b, color.a)
                     : stemOf(baked.file) + "-alpha.png";
    baked.embedded = shared(encodeCompactPng(*image));
    const bool blends = transparency != nullptr || color.a < 255;
    std::erase_if(material.textures, [](const TextureData& texture) {
        return texture.usage == TextureUsage::Diffuse || texture.usage == TextureUsage::Transparency;
    });
    material.textures.insert(material.textures.begin(), blends ? 2 : 1, baked);
    if (blends) material.textures[1].usage = TextureUsage::Transparency;
    material.opacity = 1;
    return true;
}

void packMetalAndRoughness(MaterialData& material, const Limits& limits) {
    const TextureData* metal = material.texture(TextureUsage::Metallic);
    const TextureData* rough = material.texture(TextureUsage::Roughness);
    if (metal == nullptr && rough == nullptr) return;
    if (metal != nullptr && rough != nullptr && metal->embedded == rough->embedded) return;
    const std::optional metals = metal != nullptr ? decodeIfPossible(*metal, limits) : std::nullopt;
    const std::optional roughs = rough != nullptr ? decodeIfPossible(*rough, limits) : std::nullopt;
    if (!metals && !roughs) return;

    const Image white = Image::filled({1, 1}, Pixel(255));
    const Image& blue = metals ? *metals : white;
    const Image& green = roughs ? *roughs : white;
    Image image = Image::filled(glm::max(blue.size, green.size), Pixel(255));
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            image.at(x, y).g = nearestPixel(green, {x, y}, image.size).g;
            image.at(x, y).b = nearestPixel(blue, {x, y}, image.size).b;
        }
    }
    TextureData packed = roughs ? *rough : *metal;
    packed.file = stemOf(packed.file) + "-packed.png";
    packed.embedded = shared(encodePng(image));
    for (const TextureUsage usage : {TextureUsage::Metallic, TextureUsage::Roughness}) {
        std::erase_if(material.textures, [usage](const TextureData& texture) { return texture.usage == usage; });
        packed.usage = usage;
        material.textures.push_back(packed);
    }
}

void foldBlendEntry(MaterialData& material) {
    const TextureData* map = material.texture(TextureUsage::Transparency);
    if (map == nullptr || !map->embedded || hasOwnTransparencyMap(material)) return;
    material.blended = true;
    std::erase_if(material.textures,
                  [](const TextureData& texture) { return texture.usage == TextureUsage::Transparency; });
}

void unfoldBlendEntry(MaterialData& material) {
    const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
    if (!material.blended || diffuse == nullptr || material.texture(TextureUsage::Transparency) != nullptr) return;
    TextureData entry = *diffuse;
    entry.usage = TextureUsage::Transparency;
    entry.id.clear();
    material.textures.push_back(std::move(entry));
}

std::vector<TextureData> makeTextureNamesUnique(ModelData& model,
                                                const std::function<bool(const TextureData&)>& isTaken) {
    std::map<std::string, TextureData> byName;
    const auto claim = [&](TextureData& texture) {
        const auto held = byName.find(toLower(texture.file));
        if (held == byName.end()) return !isTaken(texture) && byName.try_emplace(toLower(texture.file), texture).second;
        if (*held->second.embedded != *texture.embedded) return false;
        texture.file = held->second.file;
        return true;
    };
    for (MaterialData& material : model.materials) {
        for (TextureData& texture : material.textures) {
            // The suffix is a checksum and not a counter, so that converting again finds the same file.
            while (texture.embedded && !claim(texture)) {
                const auto sum =
                    crc32_z(0, reinterpret_cast<const Bytef*>(texture.embedded->data()), texture.embedded->size());
                texture.file = fmt::format("{}-{:08x}{}", stemOf(texture.file), sum, extensionOf(texture.file));
            }
        }
    }
    std::vector<TextureData> textures;
    textures.reserve(byName.size());
    for (auto& [name, texture] : byName) textures.push_back(std::move(texture));
    return textures;
}

}  // namespace s3d::detail
