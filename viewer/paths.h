#pragma once

#include <filesystem>
#include <string>

// The viewer's paths are UTF-8, as the library's are.
namespace s3d::viewer {

[[nodiscard]] inline std::filesystem::path native(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

[[nodiscard]] inline std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

[[nodiscard]] inline std::string nameOf(const std::string& path) {
    return utf8(native(path).filename());
}

[[nodiscard]] inline bool isFolder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(native(path), ignored);
}

}  // namespace s3d::viewer
