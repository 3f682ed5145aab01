#pragma once

#include <sprite3d/core/limits.h>

#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// Reads a JSON export of Spine 3.3 to 4.2. `name` labels messages and is never opened.
///
/// @throws Error if the file is malformed, binary or of another version, or exceeds `limits`.
[[nodiscard]] SkeletonData readSkeleton(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

/// True if the file starts like a JSON skeleton, or is named like a binary one.
[[nodiscard]] bool looksLikeSkeleton(std::span<const std::byte> head, std::string_view name);

}  // namespace s3d::detail::spine
