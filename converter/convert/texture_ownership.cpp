#include "convert/texture_ownership.h"

#include <algorithm>

#include <sprite3d/core/file_source.h>

#include "convert/output_files.h"
#include "core/path.h"

namespace s3d::detail {
namespace {

/// True if `files` has the file at `path` under any spelling or link. An empty digest marks a file that was looked for
/// and not found, which does not count.
bool listsExistingFile(const FileDigests& files, const std::string& path) {
    return std::ranges::any_of(
        files, [&path](const auto& file) { return !file.second.empty() && isSameFile(file.first, path); });
}

}  // namespace

TextureOwnership::TextureOwnership(std::string_view output, const BuildRecord& current)
    : current_(&current), recordPath_(recordPathOf(output)), previous_(readRecord(recordPath_)) {
    if (previous_ && previous_->input != current.input) previous_.reset();
}

bool TextureOwnership::isConverterOwned(const std::string& path) {
    const auto wrote = [&](const BuildRecord& record) { return wroteCurrentContent(record, path); };
    return current_ != nullptr && !listsExistingFile(current_->read, path) &&
           ((previous_ && wrote(*previous_)) || anyOtherRecord(wrote));
}

bool TextureOwnership::mayReplace(const std::string& path) {
    // Models that share a source texture share its copy too, and an edit of the source is meant for all of them.
    return isPreviousTexture(path) && !anyOtherRecord([&](const BuildRecord& other) {
               return listsExistingFile(other.read, path) ||
                      (listsExistingFile(other.textures, path) && !sharesChangedInput(other));
           });
}

std::vector<std::string> TextureOwnership::leftovers() {
    std::vector<std::string> paths;
    if (!previous_) return paths;
    for (const std::string& path : previous_->ownTextures) {
        const auto needs = [&path](const BuildRecord& record) {
            return record.textures.contains(path) || listsExistingFile(record.textures, path) ||
                   listsExistingFile(record.read, path);
        };
        if (!needs(*current_) && isPreviousTexture(path) && !anyOtherRecord(needs)) paths.push_back(path);
    }
    return paths;
}

bool TextureOwnership::wroteCurrentContent(const BuildRecord& record, const std::string& path) {
    const auto texture = record.textures.find(path);
    return texture != record.textures.end() && record.ownTextures.contains(path) && !texture->second.empty() &&
           digests_.matches(path, texture->second);
}

bool TextureOwnership::isPreviousTexture(const std::string& path) {
    return previous_ && previous_->textures.contains(path) && isConverterOwned(path);
}

bool TextureOwnership::sharesChangedInput(const BuildRecord& other) const {
    return std::ranges::any_of(current_->read, [&other](const auto& file) {
        const auto same = other.read.find(file.first);
        return same != other.read.end() && same->second != file.second;
    });
}

bool TextureOwnership::anyOtherRecord(const std::function<bool(const BuildRecord&)>& test) {
    if (std::ranges::any_of(others_, test)) return true;
    const std::string folder(folderOf(recordPath_));
    if (!unreadRecordFiles_) unreadRecordFiles_ = FileSource::disk()->list(folder);
    while (!unreadRecordFiles_->empty()) {
        const std::string path = joinPath(folder, unreadRecordFiles_->back());
        unreadRecordFiles_->pop_back();
        std::optional record = path == recordPath_ ? std::nullopt : readRecord(path);
        // A model that was deleted needs no textures.
        const auto exists = [](const auto& output) { return existsOnDisk(output.first); };
        if (!record || std::ranges::none_of(record->outputs, exists)) continue;
        others_.push_back(std::move(*record));
        if (test(others_.back())) return true;
    }
    return false;
}

}  // namespace s3d::detail
