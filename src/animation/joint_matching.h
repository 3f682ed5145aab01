#pragma once

#include <span>

#include <sprite3d/animation/skeleton.h>

namespace s3d::detail {

/// For each name from another file, the joint that it stands for, or `noIndex`. Equal names come first; the rest are
/// compared without their namespaces, and take only joints that are still free.
[[nodiscard]] std::vector<std::uint32_t> matchJoints(const ModelData& model, std::span<const std::string_view> names);

/// The error for a file of which nothing matched. `what` is "the clip 'run'".
[[nodiscard]] Error noMatchError(const ModelData& model, const ModelData& other, std::string_view what,
                                 std::span<const std::string_view> names);

}  // namespace s3d::detail
