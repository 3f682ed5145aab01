#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The node that each name stands for in tracks and skins: the first bone of that name, or else the first node.
[[nodiscard]] inline std::unordered_map<std::string, std::uint32_t> indexNodesByName(std::span<const NodeData> nodes) {
    std::unordered_map<std::string, std::uint32_t> indices;
    for (const bool bones : {true, false}) {
        for (std::uint32_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i].bone == bones && !nodes[i].name.empty()) indices.try_emplace(nodes[i].name, i);
        }
    }
    return indices;
}

/// "Hips" for "mixamorig:Hips" and "Armature|Hips".
[[nodiscard]] inline std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.find_last_of(":|") + 1);
}

}  // namespace s3d::detail
