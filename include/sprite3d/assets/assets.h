#pragma once

#include <sprite3d/assets/environment.h>
#include <sprite3d/assets/font.h>
#include <sprite3d/assets/loading.h>
#include <sprite3d/assets/model.h>
#include <sprite3d/assets/particle_effect.h>
#include <sprite3d/assets/spine_model.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/core/worker_pool.h>
#include <sprite3d/formats/read_model.h>

namespace s3d {

/// Options for making an `Assets`.
struct AssetsOptions {
    /// The folders in which relative paths are looked for, in order, before the current folder.
    std::vector<std::string> searchPaths{};
    std::shared_ptr<const FileSource> files{};  ///< The source of all files. Null means the disk.
    Limits limits{};                            ///< The most that each file may ask for.
    /// The function that reads a model file. Empty means `readModel`; pass `importModel` to load FBX, COLLADA and
    /// Assimp's other formats too.
    std::function<ModelData(std::string_view path, const ReadOptions&)> reader{};
    /// The pool for background loads and for large OBJ files. If null, the first background load starts a pool. With a
    /// pool that has no workers, each `Assets::poll` does one load.
    std::shared_ptr<WorkerPool> workers{};
    /// Refuses every file outside `searchPaths`, whatever `..`, absolute path or link leads there. Set this for
    /// untrusted content. With a custom source in `files`, `FileSource::identify` must return paths.
    bool confined = false;
};

/// Options for loading one model through `Assets`. A model is cached separately for each set of options.
struct LoadOptions {
    Placement placement = Placement::Modelled;  ///< How the nodes of a c3b or c3t file are interpreted.
    std::optional<Filter> filter{};  ///< The filter for all the model's textures. If empty, the file decides.
};

/// A cache that loads each file one time, however its path is spelled, and then hands out the same object.
///
/// Asking again with the same spelling touches no file. Any thread may call an `Assets`, and no GL context is needed.
/// Assets are shared pointers, which stay valid after `remove`, `clear` and the cache's destruction.
///
/// The functions that end in `Async` load on a worker thread. Their callbacks always run in a later `poll`, even if the
/// asset is already cached.
class Assets {
public:
    /// Makes an empty cache.
    explicit Assets(AssetsOptions options = {});
    /// Cancels all background loads, and waits until the workers have stopped working on them.
    ~Assets();
    /// Takes over another cache with its background loads. `other` may then only be assigned to or destroyed.
    Assets(Assets&& other) noexcept;
    /// Destroys this cache's content, and takes over that of `other` with its background loads.
    Assets& operator=(Assets&& other) noexcept;

    /// Loads a model with its textures, which are looked for beside the model and then in the search paths. A texture
    /// that fails to load becomes a placeholder, with an entry in `Model::warnings`.
    /// @throws Error if the model file is missing or bad. A failure is not cached.
    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, const LoadOptions& options = {});

    /// Makes a model as `Model::create` does, with textures from this cache, which are looked for beside `data.file`.
    /// The model itself is not cached.
    /// @throws Error if the data is not valid.
    [[nodiscard]] std::shared_ptr<const Model> createModel(ModelData data, const LoadOptions& options = {});

    /// Loads a texture in any format that `Texture::decode` takes. A missing or bad file gives a placeholder, whose
    /// `Texture::warning` says why. A PKM file takes its alpha from `<path>@alpha`, if that file exists.
    [[nodiscard]] std::shared_ptr<const Texture> texture(std::string_view path);

    /// Loads a BMFont file with its pages, or a TrueType or OpenType font with the default `TrueTypeOptions`. A missing
    /// page becomes a placeholder and a warning.
    /// @throws Error if the font file is missing or bad.
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path);
    /// Loads a sprite sheet's `.plist` with its texture. A missing texture becomes a placeholder and a warning.
    /// @throws Error if the `.plist` is missing or bad.
    [[nodiscard]] std::shared_ptr<const SpriteSheet> sheet(std::string_view path);

    /// Loads a TrueType or OpenType font, which is cached separately for each set of options.
    /// @throws Error if the font or one of its fallbacks is missing or bad.
    /// @throws std::invalid_argument for an option that is out of range.
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path, const TrueTypeOptions& options);

    /// Finds a frame by its name or an alias in the cached sprite sheets: those that `sheet` has loaded and
    /// `purgeUnused` has not dropped. If several sheets have the name, the sheet whose path sorts first wins.
    /// @throws Error if no cached sheet has the frame.
    [[nodiscard]] SpriteFrame frame(std::string_view name) const;
    /// Finds a frame in the cached sprite sheets as `frame` does, but returns empty if there is none.
    [[nodiscard]] std::optional<SpriteFrame> findFrame(std::string_view name) const;
    /// Collects the frames whose names start with `prefix` from all cached sprite sheets, in the order of
    /// `SpriteSheet::frames`. Use this for an animation that spans several sheets.
    /// @throws Error if no frame matches.
    [[nodiscard]] std::vector<SpriteFrame> frames(std::string_view prefix) const;

    /// Loads a cocos2d particle `.plist`. The texture is looked for as a model's is, and the embedded texture is the
    /// fallback. An embedded texture in an unsupported format, such as TIFF, gives a soft dot and a warning.
    /// @throws Error if the `.plist` is missing or bad.
    [[nodiscard]] std::shared_ptr<const ParticleEffect> particles(std::string_view path);

    /// Loads a Spine skeleton in JSON with its atlas and pages, cached separately for each set of options. A missing
    /// page or region becomes a placeholder and a warning.
    /// @throws Error if the skeleton or the atlas is missing or bad.
    [[nodiscard]] std::shared_ptr<const SpineModel> spine(std::string_view path, const SpineOptions& options = {});

    /// Loads a file of GLSL for a `Shader`. The code is not checked until a renderer compiles it.
    /// @throws Error if the file is missing.
    [[nodiscard]] std::shared_ptr<const Shader> shader(std::string_view path);

    /// Loads an environment from a Radiance .hdr panorama, or from any texture file that `Environment::create` takes.
    /// @throws Error if the file is missing or bad.
    [[nodiscard]] std::shared_ptr<const Environment> environment(std::string_view path);

    /// Loads a model in the background, as `model` does. `done` runs in a later `poll`.
    LoadId modelAsync(std::string_view path, LoadCallback<Model> done = {}, const LoadOptions& options = {});
    /// Loads a texture in the background, as `texture` does. `done` runs in a later `poll`.
    LoadId textureAsync(std::string_view path, LoadCallback<Texture> done = {});
    /// Loads a font in the background, as `font` does. `done` runs in a later `poll`.
    LoadId fontAsync(std::string_view path, LoadCallback<Font> done = {});
    /// Loads a TrueType or OpenType font in the background. `done` runs in a later `poll`.
    /// @throws std::invalid_argument immediately for an option that is out of range.
    LoadId fontAsync(std::string_view path, LoadCallback<Font> done, const TrueTypeOptions& options);
    /// Loads a sprite sheet in the background, as `sheet` does. `done` runs in a later `poll`.
    LoadId sheetAsync(std::string_view path, LoadCallback<SpriteSheet> done = {});
    /// Loads a particle effect in the background, as `particles` does. `done` runs in a later `poll`.
    LoadId particlesAsync(std::string_view path, LoadCallback<ParticleEffect> done = {});
    /// Loads an environment in the background, as `environment` does. `done` runs in a later `poll`.
    LoadId environmentAsync(std::string_view path, LoadCallback<Environment> done = {});
    /// Loads a Spine skeleton in the background, as `spine` does. `done` runs in a later `poll`.
    LoadId spineAsync(std::string_view path, LoadCallback<SpineModel> done = {}, const SpineOptions& options = {});

    /// Runs the callbacks of the background loads that have ended, on the calling thread. Call this in each frame. A
    /// callback may do anything, even destroy the `Assets`.
    /// @throws Error for a failed load that has no callback. The remaining callbacks are left for the next call.
    void poll();
    /// Cancels a background load: its callback will not run, and its worker stops at the next read. Returns false if
    /// the load has already been delivered or cancelled.
    bool cancel(LoadId request);
    /// How far the current background loads have got, for a progress bar.
    [[nodiscard]] LoadProgress progress() const;

    /// Drops a file from the cache, so that it is read again when next asked for. Returns false if the file was not
    /// cached.
    bool remove(std::string_view path);
    /// Drops the assets that only the cache still holds, and returns their number.
    std::size_t purgeUnused();
    /// Drops all assets from the cache.
    void clear();

    /// The number of cached models.
    [[nodiscard]] std::size_t modelCount() const;
    /// The number of cached textures, including those that models, fonts and sheets have loaded.
    [[nodiscard]] std::size_t textureCount() const;
    /// The bytes of main memory that the cached models, skeletons, environments, TrueType files and textures take.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
