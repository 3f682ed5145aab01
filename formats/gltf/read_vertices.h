#pragma once

#include "formats/gltf/draco_primitive.h"

namespace s3d::detail {

/// The vertices of a glTF primitive.
struct GltfVertices {
    MeshData mesh;  ///< Has no parts yet.
    /// For each blend index, the index of its joint in the skin. `noIndex` stands for the mesh's own node, which
    /// vertices without any weight follow.
    std::vector<std::uint32_t> joints{};
};

struct GltfVertexRequest {
    JsonValue primitive;
    const DracoPrimitive* draco;  ///< Null unless the primitive is compressed with Draco.
    bool skinned;                 ///< If false, joints and weights are left out.
    std::uint32_t firstTarget;    ///< The index of the primitive's first morph target in the model.
    std::size_t targets;
};

/// Interleaves the attributes in the order of `Attribute`. The primitive must have positions.
[[nodiscard]] GltfVertices readGltfVertices(const GltfVertexRequest& request, GltfFile& file, GltfData& data);

}  // namespace s3d::detail
