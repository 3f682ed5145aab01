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

struct AssetsOptions {
    /// Folders in which relative paths are looked for, in order, before the current one.
    std::vector<std::string> searchPaths{};
    std::shared_ptr<const FileSource> files{};  ///< Null means the disk.
    Limits limits{};
    /// Reads a model file once it is found. Empty means `readModel`; give it `importModel` for FBX, DAE and the rest.
    std::function<ModelData(std::string_view path, const ReadOptions&)> reader{};
    /// For loads in the background, where null starts a pool at the first, and for large OBJ files. With no workers,
    /// each `poll` does one load.
    std::shared_ptr<WorkerPool> workers{};
    /// For untrusted content: no file outside `searchPaths` is opened, whatever `..`, absolute path or link leads
    /// there. With `files` of your own, its `identify` must give paths.
    bool confined = false;
};

struct LoadOptions {
    Placement placement = Placement::Modelled;
    std::optional<Filter> filter{};  ///< For all the model's textures, in place of what its file says.
};

/// Loads each file once, however its path is spelled, and hands out the same object from then on.
/// Asking again by the same spelling touches no file. Any thread may call it; it needs no GL.
///
/// What it has handed out stays valid after `remove`, `clear` or its own end.
class Assets {
public:
    explicit Assets(AssetsOptions options = {});
    /// Cancels all requests, and waits until the workers have let go of them.
    ~Assets();
    Assets(Assets&& other) noexcept;
    Assets& operator=(Assets&& other) noexcept;

    /// A model file with its textures. These are looked for beside it and then in the search paths; one that
    /// fails becomes a placeholder and a warning of the model.
    /// @throws Error if the model itself is missing or bad. A failure is not remembered.
    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, const LoadOptions& options = {});

    /// `Model::create` with textures from here, looked for beside `data.file`. The model itself is not cached.
    [[nodiscard]] std::shared_ptr<const Model> createModel(ModelData data, const LoadOptions& options = {});

    /// A file that `Texture::decode` takes; a PKM file gets its alpha from `<path>@alpha`, if that is there.
    /// If it is missing or bad, a placeholder whose `warning()` says why.
    [[nodiscard]] std::shared_ptr<const Texture> texture(std::string_view path);

    /// A BMFont file in any of its four forms, and a sprite sheet's `.plist`. Textures and errors are as for `model`.
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path);
    [[nodiscard]] std::shared_ptr<const SpriteSheet> sheet(std::string_view path);

    /// A TrueType or OpenType font, which is held once for each set of options. Without options, `font` takes one
    /// with the defaults.
    /// @throws Error if it or a fallback is missing or bad, and std::invalid_argument for a number out of its range.
    [[nodiscard]] std::shared_ptr<const Font> font(std::string_view path, const TrueTypeOptions& options);

    // These three search the sheets that are held: those that `sheet` has loaded, and `purgeUnused` has not dropped.
    // If several have a name, the one whose path sorts first counts, whichever was loaded first.
    /// A frame by its name or an alias. @throws Error if there is none.
    [[nodiscard]] SpriteFrame frame(std::string_view name) const;
    /// As `frame`, but nothing if there is none.
    [[nodiscard]] std::optional<SpriteFrame> findFrame(std::string_view name) const;
    /// As `SpriteSheet::frames`, for an animation that lies on several sheets. @throws Error if there is none.
    [[nodiscard]] std::vector<SpriteFrame> frames(std::string_view prefix) const;

    /// A cocos2d particle `.plist`. Its texture is looked for as a model's is, and else the embedded one is used. If
    /// that is in a format that is not read, such as TIFF, the effect gets a soft dot and a warning.
    /// @throws Error if the file itself is missing or bad.
    [[nodiscard]] std::shared_ptr<const ParticleEffect> particles(std::string_view path);

    /// A Spine skeleton in JSON, with its atlas and pages. It is held once for each set of options. A missing page or
    /// region becomes a placeholder and a warning. @throws Error if the skeleton or the atlas is missing or bad.
    [[nodiscard]] std::shared_ptr<const SpineModel> spine(std::string_view path, const SpineOptions& options = {});

    /// A file of GLSL. @throws Error if it is missing; its code is checked when a renderer compiles it.
    [[nodiscard]] std::shared_ptr<const Shader> shader(std::string_view path);

    /// A Radiance .hdr panorama, or any texture file that `Environment::create` takes.
    /// @throws Error if it is missing or bad.
    [[nodiscard]] std::shared_ptr<const Environment> environment(std::string_view path);

    // The same on a worker. The callback runs in a later `poll`, even if the asset is held already.
    LoadId modelAsync(std::string_view path, LoadCallback<Model> done = {}, const LoadOptions& options = {});
    LoadId textureAsync(std::string_view path, LoadCallback<Texture> done = {});
    LoadId fontAsync(std::string_view path, LoadCallback<Font> done = {});
    LoadId fontAsync(std::string_view path, LoadCallback<Font> done, const TrueTypeOptions& options);
    LoadId sheetAsync(std::string_view path, LoadCallback<SpriteSheet> done = {});
    LoadId particlesAsync(std::string_view path, LoadCallback<ParticleEffect> done = {});
    LoadId environmentAsync(std::string_view path, LoadCallback<Environment> done = {});
    LoadId spineAsync(std::string_view path, LoadCallback<SpineModel> done = {}, const SpineOptions& options = {});

    /// Runs the callbacks of the requests that have ended, on this thread. They may do anything, even destroy this.
    /// @throws Error for a request that has failed and has no callback. The others are left for the next call.
    void poll();
    /// Its callback will not run, and its worker stops at the next read. Returns false if it is too late.
    bool cancel(LoadId request);
    [[nodiscard]] LoadProgress progress() const;

    /// Forgets a file, so that it is read again when next asked for. Returns false if it was not held.
    bool remove(std::string_view path);
    /// Forgets all that nothing else holds, and returns how many assets that was.
    std::size_t purgeUnused();
    void clear();

    [[nodiscard]] std::size_t modelCount() const;
    [[nodiscard]] std::size_t textureCount() const;
    /// Of the models, skeletons, environments, TrueType files and textures that it holds.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
