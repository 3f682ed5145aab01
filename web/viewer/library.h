#pragma once

#include <deque>

#include "viewer/worker_models.h"
#include "window/desk.h"

namespace s3d::page {

/// Decides what each drop is for, and keeps the desk's list of all that was dropped.
class Library {
public:
    /// Both must outlive it.
    Library(viewer::Desk& desk, WorkerModels& models) : desk_(&desk), models_(&models) {}

    /// A drop with models opens the first. One without goes beside the current file if that lacks something.
    void receive(const std::string& drop);

private:
    [[nodiscard]] bool currentLacksFiles() const;
    void addBesideCurrent(const std::string& drop);
    /// Memory is all that a page has for files.
    void evictOldDrops();

    viewer::Desk* desk_;
    WorkerModels* models_;
    std::deque<std::string> drops_;  // The oldest first.
    std::vector<std::string> listed_;
};

}  // namespace s3d::page
