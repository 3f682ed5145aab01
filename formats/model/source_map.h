#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// Where in its file each record of a `ModelData` began, so that a fault found later has a place.
struct SourceMap {
    /// Turns a byte offset into a location. Empty for data that no file holds.
    std::function<Location(std::size_t)> locate{};
    std::vector<std::size_t> meshes{};
    std::vector<std::size_t> materials{};
    std::vector<std::size_t> nodes{};
    std::vector<std::size_t> clips{};
    std::vector<std::size_t> morphTargets{};
};

}  // namespace s3d::detail
