#pragma once

#include <array>

#include <sprite3d/assets/assets.h>

#include "assets/cache.h"
#include "assets/load_watch.h"
#include "core/file_search.h"

namespace s3d::detail {

/// All that one `Assets` holds.
struct Caches {
    std::array<Cache<Model>, 2> models;  ///< By placement.
    Cache<Font> fonts;
    Cache<SpriteSheet> sheets;
    Cache<Shader> shaders;
    Cache<Texture> textures;

    /// Textures come last, since the others hold them.
    template <typename Visitor>
    void forEach(Visitor visit) {
        for (Cache<Model>& cache : models) visit(cache);
        visit(fonts);
        visit(sheets);
        visit(shaders);
        visit(textures);
    }
};

/// Finds files and turns them into cached assets, as the functions of `Assets` describe. It lives for one call.
class Loader {
public:
    /// `options.files` must be set.
    Loader(const AssetsOptions& options, Caches& caches, LoadWatch* watch = nullptr);

    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, Placement placement) const;
    [[nodiscard]] std::shared_ptr<const Model> createModel(ModelData data, Placement placement) const;
    [[nodiscard]] std::shared_ptr<const Texture> texture(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const SpriteSheet> sheet(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Shader> shader(std::string_view path) const;

    /// Empty if no file is there.
    [[nodiscard]] std::string identify(std::string_view path) const;

private:
    template <typename Asset, typename Make>
    std::shared_ptr<const Asset> loadWhole(Cache<Asset>& cache, std::string_view path, Make make) const;
    [[nodiscard]] FileSearch findOrThrow(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Texture> referencedTexture(const TextureData& stored,
                                                                   const std::string& ownerPath) const;
    [[nodiscard]] std::shared_ptr<const Texture> loadTexture(const FileSearch& search, std::string_view spelling) const;

    const AssetsOptions* options_;
    Caches* caches_;
    const LoadWatch* watch_;
    std::shared_ptr<const FileSource> files_;
};

}  // namespace s3d::detail
