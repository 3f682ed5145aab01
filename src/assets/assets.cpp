#include <sprite3d/assets/assets.h>

#include <array>
#include <tuple>

#include "assets/cache.h"
#include "core/diagnostics.h"
#include "core/file_search.h"
#include "core/files.h"
#include "core/path.h"
#include "formats/model/read_file.h"
#include "formats/text/decode_text.h"

namespace s3d {
namespace {

using TexturePointer = std::shared_ptr<const Texture>;

TexturePointer placeholderFor(const Error& error) {
    const WarningCode code =
        error.code() == ErrorCode::Unsupported ? WarningCode::Unsupported : WarningCode::MissingFile;
    return Texture::placeholder({code, error.location(), error.cause()});
}

}  // namespace

class Assets::State {
public:
    explicit State(AssetsOptions options)
        : searchPaths_(std::move(options.searchPaths)),
          files_(options.files ? std::move(options.files) : FileSource::disk()),
          limits_(options.limits),
          reader_(std::move(options.reader)) {}

    std::shared_ptr<const Model> model(std::string_view path, Placement placement) {
        detail::Cache<Model>& cache = models.at(static_cast<std::size_t>(placement));
        if (auto held = cache.findSpelled(path)) return held;
        const detail::FileSearch search = findOrThrow(path);
        return cache.findOrLoad(files_->identify(search.path), path, [&] {
            const ReadOptions options{.limits = limits_, .files = files_};
            return createModel(
                reader_ ? reader_(search.path, options) : detail::readModelFile(*search.file, search.path, options),
                placement);
        });
    }

    std::shared_ptr<const Model> createModel(ModelData data, Placement placement) {
        // Materials repeat names, and each search for a missing file is slow.
        std::map<std::tuple<std::string, std::string, const void*>, TexturePointer> seen;
        const std::string path = data.file;
        const auto loadOnce = [&](const TextureData& stored) {
            TexturePointer& texture = seen[{stored.folder, stored.file, stored.embedded.get()}];
            if (!texture) texture = referencedTexture(stored, path);
            return texture;
        };
        return Model::create(std::move(data), {.placement = placement, .limits = limits_, .loadTexture = loadOnce});
    }

    TexturePointer texture(std::string_view path) {
        if (auto held = textures.findSpelled(path)) return held;
        try {
            return loadTexture(findOrThrow(path), path);
        } catch (const Error& error) {
            return placeholderFor(error);
        }
    }

    std::shared_ptr<const Font> font(std::string_view path) {
        return loadWhole(fonts, path, [this](std::span<const std::byte> bytes, const std::string& found) {
            const auto loadPage = [&](const std::string& file) { return referencedTexture({.file = file}, found); };
            return Font::create(readFont(bytes, found, {.limits = limits_}),
                                {.limits = limits_, .loadTexture = loadPage});
        });
    }

    std::shared_ptr<const SpriteSheet> sheet(std::string_view path) {
        return loadWhole(sheets, path, [this](std::span<const std::byte> bytes, const std::string& found) {
            SheetData data = readSheet(bytes, found, {.limits = limits_});
            const TexturePointer image = referencedTexture({.file = data.texture}, found);
            return std::make_shared<const SpriteSheet>(std::move(data), image);
        });
    }

    std::shared_ptr<const Shader> shader(std::string_view path) {
        return loadWhole(shaders, path, [](std::span<const std::byte> bytes, const std::string& found) {
            return Shader::create(detail::decodeText(bytes), found);
        });
    }

    /// Textures come last, since the others hold them.
    template <typename Visitor>
    void forEachCache(Visitor visit) {
        for (detail::Cache<Model>& cache : models) visit(cache);
        visit(fonts);
        visit(sheets);
        visit(shaders);
        visit(textures);
    }

    /// Empty if no file is there.
    [[nodiscard]] std::string identify(std::string_view path) const {
        try {
            return files_->identify(findOrThrow(path).path);
        } catch (const Error&) {
            return "";
        }
    }

    std::array<detail::Cache<Model>, 2> models;  // By placement.
    detail::Cache<Font> fonts;
    detail::Cache<SpriteSheet> sheets;
    detail::Cache<Shader> shaders;
    detail::Cache<Texture> textures;

private:
    template <typename Asset, typename Make>
    std::shared_ptr<const Asset> loadWhole(detail::Cache<Asset>& cache, std::string_view path, Make make) {
        if (auto held = cache.findSpelled(path)) return held;
        const detail::FileSearch search = findOrThrow(path);
        return cache.findOrLoad(files_->identify(search.path), path, [&] {
            detail::checkFileSize(*search.file, search.path, limits_);
            return make(detail::readRest(*search.file), search.path);
        });
    }

    [[nodiscard]] detail::FileSearch findOrThrow(std::string_view path) const {
        std::vector<std::string> folders = searchPaths_;
        folders.emplace_back();
        detail::FileSearch search = detail::findFile(*files_, folders, path);
        if (search.file) return search;
        throw Error(ErrorCode::NotFound, {.file = std::string(path)},
                    search.tried.size() == 1 ? "no such file" : "no such file; " + search.describeTried());
    }

    TexturePointer referencedTexture(const TextureData& stored, const std::string& ownerPath) {
        const std::string_view ownerFolder = detail::folderOf(ownerPath);
        std::vector<std::string> folders{detail::joinPath(ownerFolder, stored.folder), std::string(ownerFolder)};
        folders.insert(folders.end(), searchPaths_.begin(), searchPaths_.end());
        try {
            if (stored.embedded) return Texture::decode(*stored.embedded, ownerPath + ": " + stored.file, limits_);
            const detail::FileSearch search = detail::findReferencedFile(*files_, folders, stored.file);
            if (search.file) return loadTexture(search, "");
            return Texture::placeholder(
                {WarningCode::MissingFile,
                 {.file = ownerPath},
                 fmt::format("the texture {} was not found; {}", detail::quote(stored.file), search.describeTried())});
        } catch (const Error& error) {
            return placeholderFor(error);
        }
    }

    TexturePointer loadTexture(const detail::FileSearch& search, std::string_view spelling) {
        return textures.findOrLoad(files_->identify(search.path), spelling, [&] {
            detail::checkFileSize(*search.file, search.path, limits_);
            return Texture::decode(detail::readRest(*search.file), search.path, limits_);
        });
    }

    std::vector<std::string> searchPaths_;
    std::shared_ptr<const FileSource> files_;
    Limits limits_;
    decltype(AssetsOptions::reader) reader_;
};

Assets::Assets(AssetsOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Assets::~Assets() = default;

Assets::Assets(Assets&&) noexcept = default;

Assets& Assets::operator=(Assets&&) noexcept = default;

std::shared_ptr<const Model> Assets::model(std::string_view path, const LoadOptions& options) {
    return state_->model(path, options.placement);
}

std::shared_ptr<const Model> Assets::createModel(ModelData data, const LoadOptions& options) {
    return state_->createModel(std::move(data), options.placement);
}

std::shared_ptr<const Texture> Assets::texture(std::string_view path) {
    return state_->texture(path);
}

std::shared_ptr<const Font> Assets::font(std::string_view path) {
    return state_->font(path);
}

std::shared_ptr<const SpriteSheet> Assets::sheet(std::string_view path) {
    return state_->sheet(path);
}

std::shared_ptr<const Shader> Assets::shader(std::string_view path) {
    return state_->shader(path);
}

bool Assets::remove(std::string_view path) {
    const std::string identity = state_->identify(path);
    bool removed = false;
    state_->forEachCache([&](auto& cache) { removed = cache.remove(identity, path) || removed; });
    return removed;
}

std::size_t Assets::purgeUnused() {
    std::size_t purged = 0;
    state_->forEachCache([&purged](auto& cache) { purged += cache.purgeUnused(); });
    return purged;
}

void Assets::clear() {
    state_->forEachCache([](auto& cache) { cache.clear(); });
}

std::size_t Assets::modelCount() const {
    return state_->models[0].size() + state_->models[1].size();
}

std::size_t Assets::textureCount() const {
    return state_->textures.size();
}

std::size_t Assets::cpuBytes() const {
    return state_->models[0].cpuBytes() + state_->models[1].cpuBytes() + state_->textures.cpuBytes();
}

}  // namespace s3d
