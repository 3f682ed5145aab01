#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Paths as text, in the form that a FileSource takes. Nothing here touches a disk.
namespace s3d::detail {

/// Turns `\` into `/`, and drops `.`, repeated slashes and every `..` that follows a folder.
[[nodiscard]] std::string normalizePath(std::string_view path);

/// True for `/a` and `C:/a`, on every system.
[[nodiscard]] bool isAbsolutePath(std::string_view path);

/// The result is normalised. If `path` is absolute, `folder` is ignored.
[[nodiscard]] std::string joinPath(std::string_view folder, std::string_view path);

/// The path that leads from `folder` to `path`, which are both normalised. Returns `path` if they have no common root.
[[nodiscard]] std::string relativePath(std::string_view folder, std::string_view path);

/// The names between slashes.
[[nodiscard]] std::vector<std::string_view> splitPath(std::string_view path);

/// The path up to its last slash; empty for a bare file name.
[[nodiscard]] std::string_view folderOf(std::string_view path);
[[nodiscard]] std::string_view fileNameOf(std::string_view path);
/// The extension with its dot, in lower case; empty if there is none.
[[nodiscard]] std::string extensionOf(std::string_view path);
/// The file name without its extension.
[[nodiscard]] std::string stemOf(std::string_view path);

/// The path that a relative URI stands for.
[[nodiscard]] std::string percentDecode(std::string_view uri);

[[nodiscard]] std::filesystem::path toNativePath(std::string_view utf8);
[[nodiscard]] std::string fromNativePath(const std::filesystem::path& path);

}  // namespace s3d::detail
