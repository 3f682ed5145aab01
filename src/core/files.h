#pragma once

#include <sprite3d/core/file_source.h>
#include <sprite3d/core/limits.h>

namespace s3d::detail {

/// A file over bytes that the caller keeps alive.
[[nodiscard]] std::unique_ptr<File> viewAsFile(std::span<const std::byte> bytes);

/// @throws Error if the file is larger than `limits` allow.
void checkFileSize(const File& file, std::string_view name, const Limits& limits);

/// Reads until `buffer` is full or the file ends, and returns the count.
std::size_t readFully(File& file, std::span<std::byte> buffer);

/// The whole file, of which `head` has already been read. Check its size first.
[[nodiscard]] std::vector<std::byte> readRest(File& file, std::span<const std::byte> head = {});

/// Writes to disk under a temporary name and then renames, so that `path` is never seen half written.
void writeFileAtomically(std::string_view path, std::span<const std::byte> content);

}  // namespace s3d::detail
