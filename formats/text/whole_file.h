#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// The bytes at `path` in `options.files`, or else on disk.
/// @throws Error if the file is missing or too large.
[[nodiscard]] std::vector<std::byte> readWholeFile(std::string_view path, const ReadOptions& options);

/// Checks a file before it is parsed. `expected` describes the format, as in "a BMFont".
///
/// @throws Error if the file is empty, is larger than `limits` allow, or has another format's signature.
void checkWholeFile(std::span<const std::byte> bytes, std::string_view name, std::string_view expected,
                    const Limits& limits);

}  // namespace s3d::detail
