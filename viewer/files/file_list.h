#pragma once

#include <optional>
#include <string>
#include <vector>

namespace s3d::viewer {

/// The files that the arrow keys step through: those that were named, or else those in the current file's folder.
class FileList {
public:
    /// Each folder stands for the files in it. For a single file, its folder is listed.
    explicit FileList(const std::vector<std::string>& named);

    /// Lists a folder. The current file stays, even if it is not in that folder.
    void browse(const std::string& folder);
    /// Lists these files, and no folder. The current file stays.
    void list(std::vector<std::string> files);
    /// Makes a file the current one. If the file is not in the list, its folder is listed instead.
    void select(const std::string& path);
    /// The next or the previous file, wrapping round; empty if there are no files.
    [[nodiscard]] std::optional<std::string> neighbour(bool forwards) const;

    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
    /// The subfolders, after the parent folder. Empty for a list of named files.
    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }
    [[nodiscard]] const std::string& current() const { return current_; }

private:
    std::vector<std::string> files_;
    std::vector<std::string> folders_;
    std::string current_;
};

/// Replaces each folder by the assets in it.
[[nodiscard]] std::vector<std::string> expandFolders(const std::vector<std::string>& paths, bool withSubfolders);

}  // namespace s3d::viewer
