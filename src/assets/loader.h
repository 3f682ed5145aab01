#pragma once

#include <sprite3d/assets/assets.h>

#include "assets/cache.h"
#include "assets/load_watch.h"
#include "core/file_search.h"
#include "formats/truetype/typeface.h"

namespace s3d::detail {

/// All that one `Assets` holds.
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

    /// An asset comes before those that it holds.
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

/// Finds files and turns them into cached assets, as the functions of `Assets` describe. It lives for one call.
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

    /// Empty if no file is there.
    [[nodiscard]] std::string identify(std::string_view path) const;

private:
    template <typename Asset, typename Make>
    std::shared_ptr<const Asset> loadWhole(Cache<Asset>& cache, std::string_view path, Make make) const;
    [[nodiscard]] std::shared_ptr<const FontFile> fontFile(std::string_view path) const;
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
