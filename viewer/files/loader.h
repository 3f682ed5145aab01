#pragma once

#include "cli/command_line.h"
#include "cli/file_kind.h"
#include "exhibits/exhibit.h"
#include "files/file_watch.h"
#include "files/model_source.h"

namespace s3d::viewer {

/// A texture that was dropped on a model.
struct Paint {
    std::string path;
    std::optional<std::string> node{};  ///< By default, all meshes get it.
};

/// What to show.
struct Order {
    std::string path{};
    Placement placement = Placement::Modelled;
    std::vector<std::string> clipFiles{};
    std::vector<Paint> paints{};
    cli::SkeletonOptions skeleton{};
    /// With `Placement::Cocos`: shows the shards that 4.0 draws in a scene of several vertex layouts.
    bool mixesLayouts = false;
};

/// Turns orders into exhibits, always from the files as they are now.
class Loader {
public:
    /// With no workers, the files are read in `poll`. The source must outlive it.
    Loader(std::size_t workers, ModelSource& models);
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// Drops the order before it.
    void request(const Order& order);
    /// Null until the order is ready. @throws Error if it has failed.
    [[nodiscard]] std::unique_ptr<Exhibit> poll();
    /// Both in one.
    [[nodiscard]] std::unique_ptr<Exhibit> load(const Order& order);

    [[nodiscard]] bool loading() const { return !requests_.empty(); }
    [[nodiscard]] float progress() const { return assets_->progress().fraction; }
    /// Whether a file of the last order has been written since. Call it a few times a second.
    [[nodiscard]] bool takeChange() { return !loading() && watch_->takeChange(); }

private:
    void cancel();
    /// Makes new assets if the last ones have other search paths.
    void searchIn(std::vector<std::string> folders);
    /// From what the requests have left in the cache.
    [[nodiscard]] std::unique_ptr<Exhibit> assemble();

    ModelSource* models_;
    std::shared_ptr<WorkerPool> workers_;
    std::shared_ptr<FileWatch> watch_ = std::make_shared<FileWatch>();
    std::vector<std::string> searchPaths_;
    std::unique_ptr<Assets> assets_;
    Order order_;
    cli::FileKind kind_ = cli::FileKind::Unknown;
    std::vector<LoadId> requests_;
    std::vector<std::string> requestedModels_;
};

}  // namespace s3d::viewer
