#pragma once

#include <cstring>
#include <span>

#include "formats/model/influences.h"
#include "formats/model/mesh_transform.h"
#include "formats/model/vertex_view.h"

// Changes to one mesh.
namespace s3d::detail {

/// Writes one attribute of a mesh's interleaved vertices. The mesh must have that attribute.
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

// `addAttributes` and `removeAttributes` leave the attributes in the order of `Attribute`, which is fbx-conv's. New
// attributes are zero.
void addAttributes(MeshData& mesh, std::initializer_list<Attribute> added);
void removeAttributes(MeshData& mesh, std::initializer_list<Attribute> removed);

/// A mesh of one part with these triangles, and only their vertices, in the order of first use.
[[nodiscard]] MeshData extractTriangles(const MeshData& mesh, std::span<const std::uint32_t> indices);

// The functions below are for meshes of one part.

/// Merges vertices that are equal, in every morph target too, and drops unused ones.
void weldVertices(MeshData& mesh);
/// Orders triangles for the GPU's vertex cache, and vertices by first use.
void optimizeOrder(MeshData& mesh);

/// Inserts a copy of the triangles that faces the other way, before the originals.
void addBackFaces(MeshData& mesh);

/// Applies `storeInfluences` to each vertex of a skinned mesh.
void cleanWeights(MeshData& mesh, std::size_t most = 4);
/// Replaces each blend index by its entry in `newIndices`; by 0 where its weight is 0.
void renumberBones(MeshData& mesh, std::span<const std::uint32_t> newIndices);

}  // namespace s3d::detail
