#pragma once

#include "formats/gltf/gltf_data.h"
#include "formats/model/node_transforms.h"

namespace s3d::detail {

/// How one node of a glTF file maps onto the model.
struct GltfNode {
    std::uint32_t modelIndex = noIndex;  ///< The index in `ModelData::nodes`; `noIndex` if it is not in the scene.
    Trs rest{};  ///< The rest pose as stored, since decomposing a matrix would move a negative scale to X.
    std::uint32_t firstTarget = 0;  ///< The index of the node's first morph target in the model.
    std::size_t targets = 0;
};

/// `nodes` has an entry for each record of `records`. Where the animation lacks one of a node's channels, the track
/// holds the rest value.
[[nodiscard]] ClipData readGltfAnimation(JsonValue animation, const GltfList& records, std::span<const GltfNode> nodes,
                                         GltfFile& file, GltfData& data);

/// The elements of an accessor of four components as rotations.
[[nodiscard]] std::vector<glm::quat> rotationsIn(const GltfAccessor& accessor);

}  // namespace s3d::detail
