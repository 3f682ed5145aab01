#include "files/file_list.h"

#include <algorithm>

#include "cli/file_kind.h"
#include "paths.h"

namespace s3d::viewer {
namespace {

namespace fs = std::filesystem;

std::string normalized(const std::string& path) {
    return utf8(native(path).lexically_normal());
}

}  // namespace

std::vector<std::string> expandFolders(const std::vector<std::string>& paths, bool withSubfolders) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        const std::vector found =
            isFolder(path) ? cli::listAssets(path, withSubfolders) : std::vector{normalized(path)};
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

FileList::FileList(const std::vector<std::string>& named) {
    if (named.size() > 1) {
        files_ = expandFolders(named, false);
    } else if (named.empty() || isFolder(named[0])) {
        browse(named.empty() ? "." : named[0]);
    } else {
        select(named[0]);
    }
    if (current_.empty() && !named.empty() && !files_.empty()) current_ = files_[0];
}

void FileList::browse(const std::string& folder) {
    const fs::path here = native(folder.empty() ? "." : folder);
    files_ = cli::listAssets(folder, false);
    folders_.clear();
    std::error_code error;
    for (fs::directory_iterator entry(here, error); entry != fs::end(entry); entry.increment(error)) {
        if (entry->is_directory(error) && !utf8(entry->path().filename()).starts_with('.'))
            folders_.push_back(utf8(entry->path()));
    }
    std::ranges::sort(folders_);
    folders_.insert(folders_.begin(), utf8((here / "..").lexically_normal()));
}

void FileList::list(std::vector<std::string> files) {
    files_ = std::move(files);
    folders_.clear();
}

void FileList::select(const std::string& path) {
    current_ = normalized(path);
    if (std::ranges::count(files_, current_) == 0) browse(utf8(native(current_).parent_path()));
    if (std::ranges::count(files_, current_) == 0) files_.push_back(current_);
}

std::optional<std::string> FileList::neighbour(bool forwards) const {
    if (files_.empty()) return std::nullopt;
    const auto index = static_cast<std::size_t>(std::ranges::find(files_, current_) - files_.begin());
    if (index == files_.size()) return forwards ? files_.front() : files_.back();
    return files_[(index + (forwards ? 1 : files_.size() - 1)) % files_.size()];
}

}  // namespace s3d::viewer
