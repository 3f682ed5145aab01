#pragma once

#include <deque>

#include "viewer/worker_models.h"
#include "window/workspace.h"

namespace s3d::page {

/// Decides what each drop is for, and keeps the workspace's list of all dropped files.
class DropHandler {
public:
    /// Both arguments must outlive this object.
    DropHandler(viewer::Workspace& workspace, WorkerModels& models) : workspace_(&workspace), models_(&models) {}

    /// Opens the first model of a drop. A drop without assets is added beside the current file, if that file lacks
    /// something.
    void receive(const std::string& drop);

private:
    [[nodiscard]] bool currentLacksFiles() const;
    void addBesideCurrent(const std::string& drop);
    /// Deletes the oldest unused drops, since a page keeps its files in memory.
    void evictOldDrops();

    viewer::Workspace* workspace_;
    WorkerModels* models_;
    std::deque<std::string> drops_;  // The oldest first.
    std::vector<std::string> listed_;
};

}  // namespace s3d::page
