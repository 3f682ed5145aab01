#include "files/file_watch.h"

#include <utility>

#include "paths.h"

namespace s3d::viewer {

std::unique_ptr<File> FileWatch::open(const std::string& path) const {
    const Stamp stamp = stampOf(path);
    const std::scoped_lock lock(mutex_);
    stamps_.emplace(path, stamp);
    return disk_->open(path);
}

std::vector<std::string> FileWatch::list(const std::string& folder) const {
    return disk_->list(folder);
}

std::string FileWatch::identify(const std::string& path) const {
    return disk_->identify(path);
}

void FileWatch::forget() {
    const std::scoped_lock lock(mutex_);
    stamps_.clear();
    changing_ = false;
}

bool FileWatch::takeChange() {
    const std::scoped_lock lock(mutex_);
    bool changed = false;
    for (auto& [path, stamp] : stamps_) {
        const Stamp now = stampOf(path);
        if (stamp != now) changed = true;
        stamp = now;
    }
    const bool hasSettled = changing_ && !changed;
    changing_ = changed;
    return hasSettled;
}

FileWatch::Stamp FileWatch::stampOf(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(native(path), error);
    if (error) return std::nullopt;
    return std::pair(std::filesystem::last_write_time(native(path), error), size);
}

}  // namespace s3d::viewer
