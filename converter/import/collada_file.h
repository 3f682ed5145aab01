#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

namespace s3d::detail {

/// What a COLLADA file says, and Assimp does not pass on. Assimp names nodes by their ids.
struct ColladaFacts {
    std::map<std::string, std::string> namesById{};
    std::set<std::string> idsWithoutMaterial{};  ///< Assimp gives their meshes the first of the file.
    bool linearColors = false;
};

/// @throws Error, with the line, if it is not XML.
[[nodiscard]] ColladaFacts readColladaFacts(std::span<const std::byte> bytes, std::string_view file);

}  // namespace s3d::detail
