#include "assets/loader.h"

#include <tuple>

#include "assets/asset_access.h"
#include "assets/glyph_atlas.h"
#include "assets/spine_state.h"
#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/image/alpha_twin.h"
#include "formats/model/read_file.h"
#include "formats/spine/read_skeleton.h"
#include "formats/text/decode_text.h"
#include "formats/text/file_signatures.h"

namespace s3d::detail {
namespace {

using TexturePointer = std::shared_ptr<const Texture>;

TexturePointer placeholderFor(const Error& error) {
    const WarningCode code =
        error.code() == ErrorCode::Unsupported ? WarningCode::Unsupported : WarningCode::MissingFile;
    return Texture::placeholder({code, error.location(), error.cause()});
}

std::shared_ptr<const Font> makeTrueTypeFont(const std::vector<std::shared_ptr<const FontFile>>& files,
                                             const TrueTypeOptions& options) {
    auto atlas = std::make_unique<const GlyphAtlas>(files, options);
    FontData data = atlas->data();
    return AssetAccess::makeFont(std::move(data), std::move(atlas));
}

}  // namespace

Loader::Loader(const AssetsOptions& options, Caches& caches, LoadWatch* watch)
    : options_(&options),
      caches_(&caches),
      watch_(watch),
      files_(watch == nullptr ? options.files : watch->watching(options.files)) {}

template <typename Asset, typename Make>
std::shared_ptr<const Asset> Loader::loadWhole(Cache<Asset>& cache, std::string_view path, Make make) const {
    if (auto held = cache.findByPath(path)) return held;
    const FileSearch search = findOrThrow(path);
    return cache.findOrLoad(files_->identify(search.path), path, [&] {
        checkFileSize(*search.file, search.path, options_->limits);
        return make(readRest(*search.file), search.path);
    });
}

std::shared_ptr<const Model> Loader::model(std::string_view path, const LoadOptions& load) const {
    Cache<Model>& cache = caches_->models.of(load.placement, load.filter);
    if (auto held = cache.findByPath(path)) return held;
    const FileSearch search = findOrThrow(path);
    return cache.findOrLoad(files_->identify(search.path), path, [&] {
        const ReadOptions options{.limits = options_->limits, .files = files_, .workers = options_->workers};
        ModelData data = options_->reader ? options_->reader(search.path, options)
                                          : readModelFile(*search.file, search.path, options);
        // A reader may have mistaken the cancellation for a missing file, and gone on without that file.
        if (watch_ != nullptr) watch_->throwIfCancelled();
        return createModel(std::move(data), load);
    });
}

std::shared_ptr<const Model> Loader::createModel(ModelData data, const LoadOptions& load) const {
    // Materials repeat names, and each search for a missing file is slow.
    std::map<std::tuple<std::string, std::string, const void*>, TexturePointer> seen;
    const std::string path = data.file;
    const auto loadOnce = [&](const TextureData& stored) {
        TexturePointer& texture = seen[{stored.folder, stored.file, stored.embedded.get()}];
        if (!texture) texture = referencedTexture(stored, path);
        return texture;
    };
    return Model::create(
        std::move(data),
        {.placement = load.placement, .limits = options_->limits, .loadTexture = loadOnce, .filter = load.filter});
}

TexturePointer Loader::texture(std::string_view path) const {
    if (auto held = caches_->textures.findByPath(path)) return held;
    try {
        return loadTexture(findOrThrow(path), path);
    } catch (const Error& error) {
        return placeholderFor(error);
    }
}

std::shared_ptr<const Font> Loader::font(std::string_view path) const {
    return loadWhole(caches_->fonts, path, [this](std::vector<std::byte> bytes, const std::string& found) {
        if (isOutlineFont(bytes))
            return makeTrueTypeFont({std::make_shared<const FontFile>(FontFile{found, std::move(bytes)})}, {});
        const auto loadPage = [&](const std::string& file) { return referencedTexture({.file = file}, found); };
        return Font::create(readFont(bytes, found, {.limits = options_->limits}),
                            {.limits = options_->limits, .loadTexture = loadPage});
    });
}

std::shared_ptr<const Font> Loader::trueTypeFont(std::string_view path, const TrueTypeOptions& options) const {
    checkTrueTypeOptions(options);
    Cache<Font>& cache = caches_->trueTypeFonts.of(options);
    if (auto held = cache.findByPath(path)) return held;
    std::vector files{fontFile(path)};
    for (const std::string& fallback : options.fallbacks) files.push_back(fontFile(fallback));
    return cache.findOrLoad(files_->identify(files.front()->path), path,
                            [&] { return makeTrueTypeFont(files, options); });
}

std::shared_ptr<const FontFile> Loader::fontFile(std::string_view path) const {
    return loadWhole(caches_->fontFiles, path, [](std::vector<std::byte> bytes, const std::string& found) {
        requireOutlineFont(bytes, found);
        return std::make_shared<const FontFile>(FontFile{found, std::move(bytes)});
    });
}

std::shared_ptr<const SpriteSheet> Loader::sheet(std::string_view path) const {
    return loadWhole(caches_->sheets, path, [this](std::span<const std::byte> bytes, const std::string& found) {
        SheetData data = readSheet(bytes, found, {.limits = options_->limits});
        TexturePointer image = referencedTexture({.file = data.texture}, found);
        if (image->warning() && !data.fallbackTexture.empty()) {
            const TexturePointer fallback = referencedTexture({.file = data.fallbackTexture}, found);
            if (!fallback->warning()) image = fallback;
        }
        return SpriteSheet::create(std::move(data), image);
    });
}

std::shared_ptr<const ParticleEffect> Loader::particles(std::string_view path) const {
    return loadWhole(caches_->particleEffects, path,
                     [this](std::span<const std::byte> bytes, const std::string& found) {
                         ParticleData data = readParticles(bytes, found, {.limits = options_->limits});
                         TexturePointer image = particleTexture(data);
                         return ParticleEffect::create(std::move(data), std::move(image));
                     });
}

TexturePointer Loader::particleTexture(ParticleData& data) const {
    TexturePointer named = data.texture.empty() ? nullptr : referencedTexture({.file = data.texture}, data.file);
    if ((named && !named->warning()) || !data.embeddedTexture) return named;
    TexturePointer embedded =
        referencedTexture({.file = "textureImageData", .embedded = data.embeddedTexture}, data.file);
    const std::optional<Warning>& fault = embedded->warning();
    if (!fault || fault->code != WarningCode::Unsupported) return embedded;
    addWarning(data.warnings, fault->code, fault->location,
               fmt::format("{}; a soft dot stands in, unless a PNG named {} lies beside the file", fault->message,
                           data.texture.empty() ? "by 'textureFileName'" : quote(data.texture)));
    return nullptr;
}

std::shared_ptr<const SpineModel> Loader::spine(std::string_view path, const SpineOptions& options) const {
    return loadWhole(caches_->skeletons.of(options.atlas, options.premultiplied), path,
                     [&](std::span<const std::byte> bytes, const std::string& found) {
                         spine::SkeletonData data = spine::readSkeleton(bytes, found, options_->limits);
                         const FileSearch search = findAtlas(options.atlas, found);
                         checkFileSize(*search.file, search.path, options_->limits);
                         const spine::Atlas atlas =
                             spine::readAtlas(readRest(*search.file), search.path, options_->limits);
                         const auto loadPage = [&](const std::string& file) {
                             return referencedTexture({.file = file}, search.path);
                         };
                         return AssetAccess::makeSpineModel(std::make_unique<const spine::ModelState>(
                             std::move(data), atlas, options.premultiplied, loadPage));
                     });
}

std::shared_ptr<const Shader> Loader::shader(std::string_view path) const {
    return loadWhole(caches_->shaders, path, [](std::span<const std::byte> bytes, const std::string& found) {
        return Shader::create(decodeText(bytes), found);
    });
}

std::shared_ptr<const Environment> Loader::environment(std::string_view path) const {
    return loadWhole(caches_->environments, path, [this](std::vector<std::byte> bytes, const std::string& found) {
        if (asText(bytes).starts_with("#?") || extensionOf(found) == ".hdr")
            return Environment::create(decodeHdrImage(bytes, found, options_->limits), found);
        return Environment::create(*Texture::decode(std::move(bytes), found, options_->limits));
    });
}

std::string Loader::identify(std::string_view path) const {
    try {
        return files_->identify(findOrThrow(path).path);
    } catch (const Error&) {
        return "";
    }
}

FileSearch Loader::findOrThrow(std::string_view path) const {
    std::vector<std::string> folders = options_->searchPaths;
    folders.emplace_back();
    FileSearch search = findFile(*files_, folders, path);
    if (search.file) return search;
    if (options_->confined)
        throw Error(ErrorCode::NotFound, {.file = std::string(path)}, "no such file within the search paths");
    throw Error(ErrorCode::NotFound, {.file = std::string(path)},
                search.tried.size() == 1 ? "no such file" : "no such file; " + search.describeTried());
}

FileSearch Loader::findAtlas(const std::string& named, const std::string& skeletonPath) const {
    std::vector<std::string> folders;
    if (!named.empty()) {
        folders = options_->searchPaths;
        folders.emplace_back();
    }
    folders.emplace_back(folderOf(skeletonPath));
    const std::vector names = named.empty() ? spine::atlasNamesFor(skeletonPath) : std::vector{named};
    FileSearch missed;
    for (const std::string& name : names) {
        FileSearch search = findFile(*files_, folders, name);
        if (search.file) return search;
        if (!named.empty() || name.ends_with(".atlas"))
            std::ranges::move(search.tried, std::back_inserter(missed.tried));
    }
    throw Error(ErrorCode::NotFound, {.file = skeletonPath}, "its atlas was not found; " + missed.describeTried());
}

TexturePointer Loader::referencedTexture(const TextureData& stored, const std::string& ownerPath) const {
    const std::string_view ownerFolder = folderOf(ownerPath);
    std::vector<std::string> folders{joinPath(ownerFolder, stored.folder), std::string(ownerFolder)};
    folders.insert(folders.end(), options_->searchPaths.begin(), options_->searchPaths.end());
    try {
        if (stored.embedded) return Texture::decode(*stored.embedded, ownerPath + ": " + stored.file, options_->limits);
        const FileSearch search = finder_.find(*files_, folders, stored.file, ownerPath);
        if (search.file) return loadTexture(search, "");
        return Texture::placeholder(
            {WarningCode::MissingFile,
             {.file = ownerPath},
             fmt::format("the texture {} was not found; {}", quote(stored.file), search.describeTried())});
    } catch (const Error& error) {
        return placeholderFor(error);
    }
}

TexturePointer Loader::loadTexture(const FileSearch& search, std::string_view spelling) const {
    return caches_->textures.findOrLoad(files_->identify(search.path), spelling, [&] {
        checkFileSize(*search.file, search.path, options_->limits);
        std::vector<std::byte> bytes = readRest(*search.file);
        if (std::optional joined = decodeWithAlphaTwin(bytes, search.path, *files_, options_->limits))
            return Texture::create(std::move(*joined), search.path);
        return Texture::decode(std::move(bytes), search.path, options_->limits);
    });
}

}  // namespace s3d::detail
