#pragma once

#include "cli/command_line.h"
#include "cli/file_kind.h"
#include "exhibits/exhibit.h"
#include "files/file_watch.h"
#include "files/model_source.h"

namespace s3d::viewer {

/// A texture that was dropped on a model.
struct TextureOverride {
    std::string path;
    std::optional<std::string> node{};  ///< By default, all meshes get the texture.
};

/// The file to show, and what has been added to it.
struct LoadSpec {
    std::string path{};
    Placement placement = Placement::Modelled;
    std::vector<std::string> clipFiles{};
    std::vector<TextureOverride> textureOverrides{};
    cli::SkeletonOptions skeleton{};
    /// With `Placement::Cocos`: scrambles meshes as cocos2d-x 4.0 does in a scene of several vertex layouts.
    bool mixesLayouts = false;
};

/// Loads exhibits in the background, always from the files as they are now.
class Loader {
public:
    /// With no workers, the files are read in `poll`. `models` must outlive the loader.
    Loader(std::size_t workers, ModelSource& models);
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// Starts a load, and cancels the previous one.
    void request(const LoadSpec& spec);
    /// Null until the exhibit is ready.
    ///
    /// @throws Error if the load has failed.
    [[nodiscard]] std::unique_ptr<Exhibit> poll();
    /// Calls `request`, and then `poll` until the exhibit is ready.
    [[nodiscard]] std::unique_ptr<Exhibit> load(const LoadSpec& spec);

    [[nodiscard]] bool loading() const { return !requests_.empty(); }
    [[nodiscard]] float progress() const { return assets_->progress().fraction; }
    /// True if a file of the last load has been written since. Call it a few times a second.
    [[nodiscard]] bool takeChange() { return !loading() && watch_->takeChange(); }

private:
    void cancel();
    /// Replaces `assets_` if its search paths differ from `folders`.
    void searchIn(std::vector<std::string> folders);
    /// Builds the exhibit from the assets that the background loads have left in the cache.
    [[nodiscard]] std::unique_ptr<Exhibit> assemble();

    ModelSource* models_;
    std::shared_ptr<WorkerPool> workers_;
    std::shared_ptr<FileWatch> watch_ = std::make_shared<FileWatch>();
    std::vector<std::string> searchPaths_;
    std::unique_ptr<Assets> assets_;
    LoadSpec spec_;
    cli::FileKind kind_ = cli::FileKind::Unknown;
    std::vector<LoadId> requests_;
    std::vector<std::string> requestedModels_;
};

}  // namespace s3d::viewer
