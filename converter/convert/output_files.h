#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

namespace s3d::detail {

struct OutputFile {
    std::string path;
    std::string content;
};

/// True if both paths exist and lead to one file, however they are spelled or linked.
[[nodiscard]] bool isSameFile(std::string_view a, std::string_view b);
[[nodiscard]] bool existsOnDisk(std::string_view path);
/// True if `path` exists, and is not a file with exactly this content.
[[nodiscard]] bool holdsSomethingElse(std::string_view path, std::span<const std::byte> content);

/// A rule for make or Ninja, with absolute paths, that says what `outputs` were made from.
[[nodiscard]] std::string dependencyRule(std::span<const std::string> outputs, const std::set<std::string>& inputs);

/// Writes the files in order, each whole or not at all, and creates their folders.
///
/// @throws Error if a file cannot be written, after removing the files that did not exist before.
void writeAll(std::span<const OutputFile> files);

}  // namespace s3d::detail
