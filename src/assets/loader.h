#pragma once

#include <array>

#include <sprite3d/assets/assets.h>

#include "assets/cache.h"
#include "assets/load_watch.h"
#include "core/file_search.h"

namespace s3d::detail {

/// A cache for each set of options that skeletons were asked for with. Thread-safe.
class SkeletonCaches {
public:
    [[nodiscard]] Cache<SpineModel>& operator[](const SpineOptions& options) {
        const std::scoped_lock lock(mutex_);
        return caches_[{options.atlas, options.premultiplied}];
    }

    template <typename Visitor>
    void forEach(Visitor visit) {
        const std::scoped_lock lock(mutex_);
        for (auto& [options, cache] : caches_) visit(cache);
    }

private:
    std::mutex mutex_;
    std::map<std::pair<std::string, std::optional<bool>>, Cache<SpineModel>> caches_;
};

/// All that one `Assets` holds.
struct Caches {
    std::array<Cache<Model>, 2> models;  ///< By placement.
    Cache<Font> fonts;
    Cache<SpriteSheet> sheets;
    Cache<ParticleEffect> particleEffects;
    SkeletonCaches skeletons;
    Cache<Shader> shaders;
    Cache<Environment> environments;
    Cache<Texture> textures;

    /// Textures come last, since the others hold them.
    template <typename Visitor>
    void forEach(Visitor visit) {
        for (Cache<Model>& cache : models) visit(cache);
        visit(fonts);
        visit(sheets);
        visit(particleEffects);
        skeletons.forEach(visit);
        visit(shaders);
        visit(environments);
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
    [[nodiscard]] std::shared_ptr<const ParticleEffect> particles(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const SpineModel> spine(std::string_view path, const SpineOptions& options) const;
    [[nodiscard]] std::shared_ptr<const Shader> shader(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Environment> environment(std::string_view path) const;

    /// Empty if no file is there.
    [[nodiscard]] std::string identify(std::string_view path) const;

private:
    template <typename Asset, typename Make>
    std::shared_ptr<const Asset> loadWhole(Cache<Asset>& cache, std::string_view path, Make make) const;
    [[nodiscard]] FileSearch findOrThrow(std::string_view path) const;
    [[nodiscard]] FileSearch findAtlas(const std::string& named, const std::string& skeletonPath) const;
    [[nodiscard]] std::shared_ptr<const Texture> referencedTexture(const TextureData& stored,
                                                                   const std::string& ownerPath) const;
    /// Null for a soft dot. It may add a warning to `data`.
    [[nodiscard]] std::shared_ptr<const Texture> particleTexture(ParticleData& data) const;
    [[nodiscard]] std::shared_ptr<const Texture> loadTexture(const FileSearch& search, std::string_view spelling) const;

    const AssetsOptions* options_;
    Caches* caches_;
    const LoadWatch* watch_;
    std::shared_ptr<const FileSource> files_;
    mutable ReferenceFinder finder_;
};

}  // namespace s3d::detail
