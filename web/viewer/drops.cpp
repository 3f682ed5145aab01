#include "viewer/drops.h"

#include <algorithm>
#include <set>

#include "cli/file_kind.h"
#include "paths.h"

namespace s3d::page {

std::string dropOf(const std::string& path) {
    return path.substr(0, path.find('/', std::string_view("/dropped/").size()));
}

std::vector<std::string> filesBelow(const std::string& folder) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> pictureFoldersNear(const std::string& path) {
    std::set<std::string> folders;
    for (const std::string& file : filesBelow(dropOf(path))) {
        const std::string folder = viewer::native(file).parent_path();
        if (!folders.contains(folder) && cli::kindOf(file) == cli::FileKind::Picture) folders.insert(folder);
    }
    return {folders.begin(), folders.end()};
}

}  // namespace s3d::page
