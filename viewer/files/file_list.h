#pragma once

#include <optional>
#include <string>
#include <vector>

namespace s3d::viewer {

/// The files that the arrow keys step through: those that were named, or else the folder of the current one.
class FileList {
public:
    /// Each folder stands for the files in it. A lone file brings its folder.
    explicit FileList(const std::vector<std::string>& named);

    /// Lists a folder. The current file is none, unless it is in there.
    void browse(const std::string& folder);
    /// Lists these files, and no folder. The current file stays.
    void list(std::vector<std::string> files);
    /// Makes it the current one. If it is not listed, its folder is.
    void select(const std::string& path);
    /// The next or the previous one, going round; nothing if there are none.
    [[nodiscard]] std::optional<std::string> neighbour(bool forwards) const;

    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
    /// The parent first. Empty for a list that was named.
    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }
    [[nodiscard]] const std::string& current() const { return current_; }

private:
    std::vector<std::string> files_;
    std::vector<std::string> folders_;
    std::string current_;
};

/// With the assets of each folder in its place.
[[nodiscard]] std::vector<std::string> expandFolders(const std::vector<std::string>& paths, bool withSubfolders);

}  // namespace s3d::viewer
