#pragma once

#include "formats/gltf/draco_primitive.h"

namespace s3d::detail {

/// The vertices of a glTF primitive.
struct GltfVertices {
    MeshData mesh;  ///< Without parts.
    /// For each blend index, its place among the skin's joints. `noIndex` stands for the mesh's own node, which
    /// vertices without any weight follow.
    std::vector<std::uint32_t> joints{};
};

struct GltfVertexRequest {
    JsonValue primitive;
    const DracoPrimitive* draco;  ///< Null unless the primitive is compressed so.
    bool skinned;                 ///< If not, joints and weights are left out.
    std::uint32_t firstTarget;    ///< The place in the model of the primitive's first morph target.
    std::size_t targets;
};

/// Interleaves the attributes in the order of `Attribute`. The primitive must have positions.
[[nodiscard]] GltfVertices readGltfVertices(const GltfVertexRequest& request, GltfFile& file, GltfData& data);

}  // namespace s3d::detail
