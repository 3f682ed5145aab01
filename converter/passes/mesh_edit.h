#pragma once

#include <cstring>
#include <span>

#include "formats/model/influences.h"
#include "formats/model/mesh_transform.h"
#include "formats/model/vertex_view.h"

// Changes to one mesh.
namespace s3d::detail {

/// Writes one attribute of a mesh that has it.
template <typename Vector>
class VertexWriter {
public:
    VertexWriter(MeshData& mesh, Attribute attribute)
        : floats_(mesh.vertices.data()), offset_(mesh.offsetOf(attribute).value_or(0)), stride_(mesh.stride()) {}

    void set(std::size_t vertex, Vector value) const {
        std::memcpy(floats_ + vertex * stride_ + offset_, &value, sizeof value);
    }

private:
    float* floats_;
    std::size_t offset_;
    std::size_t stride_;
};

// Both leave the attributes in the order of their enumeration, which is fbx-conv's. New ones are zero.
void addAttributes(MeshData& mesh, std::initializer_list<Attribute> added);
void removeAttributes(MeshData& mesh, std::initializer_list<Attribute> removed);

/// A mesh of one part with these triangles, and only their vertices, in the order of first use.
[[nodiscard]] MeshData extractTriangles(const MeshData& mesh, std::span<const std::uint32_t> indices);

// The rest is for meshes of one part.

/// Shares vertices that are equal in every morph target too, and drops unused ones.
void weldVertices(MeshData& mesh);
/// Orders triangles for the GPU's vertex cache, and vertices by first use.
void optimizeOrder(MeshData& mesh);

/// Puts before the triangles a copy of them that faces the other way.
void addBackFaces(MeshData& mesh);

/// `storeInfluences` for each vertex of a skinned mesh.
void cleanWeights(MeshData& mesh, std::size_t most = 4);
/// Replaces each blend index by its entry in `newIndices`; by 0 where its weight is 0.
void renumberBones(MeshData& mesh, std::span<const std::uint32_t> newIndices);

}  // namespace s3d::detail
