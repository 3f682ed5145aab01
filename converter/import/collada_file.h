#pragma once

#include <map>
#include <set>
#include <span>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// A COLLADA file, mended for Assimp, and what it says that Assimp does not pass on. Assimp names nodes by their ids.
struct ColladaFile {
    struct Clip {
        std::string name;
        double start;  ///< In seconds of the timeline.
        double end;    ///< Not after `start` if the file does not say.
    };

    std::string text{};
    std::map<std::string, std::string> namesById{};
    std::set<std::string> idsWithoutMaterial{};  ///< Assimp gives their meshes the first of the file.
    std::map<std::string, Clip> clips{};         ///< By the name of the animation that Assimp makes of each.
    bool linearColors = false;
};

/// Warns, in the model, of what will be lost. @throws Error, with the line, if it is not XML.
[[nodiscard]] ColladaFile readColladaFile(std::span<const std::byte> bytes, ModelData& model);

}  // namespace s3d::detail
