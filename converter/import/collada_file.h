#pragma once

#include <map>
#include <set>
#include <span>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// A COLLADA file, rewritten so that Assimp reads it correctly, and what the file says that Assimp does not pass on.
/// Assimp names nodes by their ids.
struct ColladaFile {
    struct Clip {
        std::string name;
        double start;  ///< In seconds of the timeline.
        double end;    ///< At most `start` if the file gives no end.
    };

    std::string text{};
    std::map<std::string, std::string> namesById{};
    std::set<std::string> idsWithoutMaterial{};  ///< Assimp would give these nodes the file's first material.
    std::map<std::string, Clip> clips{};         ///< Keyed by the name of the animation that Assimp makes of each clip.
    bool linearColors = false;
};

/// Adds a warning to the model for each feature that will be lost.
///
/// @throws Error, with the line, if the file is not XML.
[[nodiscard]] ColladaFile readColladaFile(std::span<const std::byte> bytes, ModelData& model);

}  // namespace s3d::detail
