#pragma once

#include <sprite3d/assets/assets.h>

#include "assets/cache.h"
#include "assets/load_watch.h"
#include "core/file_search.h"
#include "formats/truetype/typeface.h"

namespace s3d::detail {

/// All caches of one `Assets`.
struct Caches {
    CachesByOptions<Model, Placement, std::optional<Filter>> models;
    Cache<Font> fonts;
    CachesByOptions<Font, TrueTypeOptions> trueTypeFonts;
    Cache<FontFile> fontFiles;
    Cache<SpriteSheet> sheets;
    Cache<ParticleEffect> particleEffects;
    CachesByOptions<SpineModel, std::string, std::optional<bool>> skeletons;
    Cache<Shader> shaders;
    Cache<Environment> environments;
    Cache<Texture> textures;

    /// Visits each cache before the caches whose assets it refers to, so that one pass of purging frees both.
    template <typename Visitor>
    void forEach(Visitor visit) {
        models.forEach(visit);
        visit(fonts);
        trueTypeFonts.forEach(visit);
        visit(fontFiles);
        visit(sheets);
        visit(particleEffects);
        skeletons.forEach(visit);
        visit(shaders);
        visit(environments);
        visit(textures);
    }
};

/// Finds files and turns them into cached assets, as the functions of `Assets` describe. A loader lives for one call of
/// those.
class Loader {
public:
    /// `options.files` must be set.
    Loader(const AssetsOptions& options, Caches& caches, LoadWatch* watch = nullptr);

    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, const LoadOptions& load) const;
    [[nodiscard]] std::shared_ptr<const Model> createModel(ModelData data, const LoadOptions& load) const;
    [[nodiscard]] std::shared_ptr<const Texture> texture(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Font> trueTypeFont(std::string_view path, const TrueTypeOptions& options) const;
    [[nodiscard]] std::shared_ptr<const SpriteSheet> sheet(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const ParticleEffect> particles(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const SpineModel> spine(std::string_view path, const SpineOptions& options) const;
    [[nodiscard]] std::shared_ptr<const Shader> shader(std::string_view path) const;
    [[nodiscard]] std::shared_ptr<const Environment> environment(std::string_view path) const;

    /// The cache key of the file that `path` finds. Empty if there is no such file.
    [[nodiscard]] std::string identify(std::string_view path) const;

private:
    template <typename Asset, typename Make>
    std::shared_ptr<const Asset> loadWhole(Cache<Asset>& cache, std::string_view path, Make make) const;
    [[nodiscard]] std::shared_ptr<const FontFile> fontFile(std::string_view path) const;
    [[nodiscard]] FileSearch findOrThrow(std::string_view path) const;
    [[nodiscard]] FileSearch findAtlas(const std::string& named, const std::string& skeletonPath) const;
    [[nodiscard]] std::shared_ptr<const Texture> referencedTexture(const TextureData& stored,
                                                                   const std::string& ownerPath) const;
    /// Null if the default soft dot should be used. May add a warning to `data`.
    [[nodiscard]] std::shared_ptr<const Texture> particleTexture(ParticleData& data) const;
    [[nodiscard]] std::shared_ptr<const Texture> loadTexture(const FileSearch& search, std::string_view spelling) const;

    const AssetsOptions* options_;
    Caches* caches_;
    const LoadWatch* watch_;
    std::shared_ptr<const FileSource> files_;
    mutable ReferenceFinder finder_;
};

}  // namespace s3d::detail
