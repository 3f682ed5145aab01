#pragma once

#include <string>
#include <vector>

// The page writes what the user drops at one time into a new folder of its file system, "/dropped/N".
namespace s3d::page {

/// The folder of the drop that a file came with.
[[nodiscard]] std::string dropOf(const std::string& path);

/// All files below a folder, sorted.
[[nodiscard]] std::vector<std::string> filesBelow(const std::string& folder);

/// The folders of a file's drop that hold pictures. Model shops put them anywhere, such as in "../textures".
[[nodiscard]] std::vector<std::string> pictureFoldersNear(const std::string& path);

}  // namespace s3d::page
