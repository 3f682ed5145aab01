#pragma once

#include "formats/gltf/gltf_data.h"
#include "formats/model/node_transforms.h"

namespace s3d::detail {

/// What became of one node of a glTF file.
struct GltfNode {
    std::uint32_t place = noIndex;  ///< In the model; `noIndex` if it is not in the scene.
    Trs rest{};                     ///< As stored, since taking a matrix apart would move a negative scale to X.
    std::uint32_t firstTarget = 0;  ///< The place in the model of its first morph target.
    std::size_t targets = 0;
};

/// `nodes` has an entry for each record of `records`. A track holds at rest whatever its channels leave alone.
[[nodiscard]] ClipData readGltfAnimation(JsonValue animation, const GltfList& records, std::span<const GltfNode> nodes,
                                         GltfFile& file, GltfData& data);

/// The elements of an accessor of four components as rotations.
[[nodiscard]] std::vector<glm::quat> rotationsIn(const GltfAccessor& accessor);

}  // namespace s3d::detail
