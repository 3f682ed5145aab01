#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>

namespace s3d::detail {

/// True if the bytes start as a gzip or a zlib stream does.
[[nodiscard]] bool looksDeflated(std::span<const std::byte> bytes);

/// Unpacks a gzip or zlib stream. Memory grows with the data that has arrived, and never by a size that a header
/// declares.
///
/// @throws Error at `location` for damaged data, past `limits.fileSize` or `limits.expansion`, and in a build without
/// SPRITE3D_ZLIB.
[[nodiscard]] std::vector<std::byte> inflateStream(std::span<const std::byte> bytes, const Location& location,
                                                   const Limits& limits);

}  // namespace s3d::detail
