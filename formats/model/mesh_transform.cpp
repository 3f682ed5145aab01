#include "formats/model/mesh_transform.h"

#include <glm/matrix.hpp>

#include "formats/model/node_transforms.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

glm::vec3 unitOrZero(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

/// The inverse transpose up to a positive factor. Unlike the inverse, this exists for a singular transform too.
glm::dmat3 normalMatrixOf(const glm::mat4& transform) {
    const glm::dmat3 axes(transform);
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    return isMirror(transform) ? -cofactors : cofactors;
}

/// Must run before the normals are transformed: each normal offset is scaled by the factor that will renormalise its
/// normal.
void transformMorphOffsets(MeshData& mesh, const glm::mat4& transform) {
    const glm::dmat3 forNormals = normalMatrixOf(transform);
    const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
    const bool hasNormals = mesh.offsetOf(Attribute::Normal).has_value();
    for (MorphOffset& offset : mesh.morphOffsets) {
        offset.position = glm::mat3(transform) * offset.position;
        const double length = hasNormals ? glm::length(forNormals * glm::dvec3(normals[offset.vertex])) : 0;
        offset.normal = length > 0 ? forNormals * glm::dvec3(offset.normal) / length : glm::dvec3(0);
    }
}

}  // namespace

glm::vec3 transformNormal(const glm::mat4& transform, glm::vec3 normal) {
    return unitOrZero(normalMatrixOf(transform) * glm::dvec3(normal));
}

void transformMesh(MeshData& mesh, const glm::mat4& transform) {
    if (transform == glm::mat4(1)) return;
    transformMorphOffsets(mesh, transform);
    const glm::dmat3 axes(transform);
    changeAttribute<glm::vec3>(mesh, Attribute::Position,
                               [&](glm::vec3 point) { return glm::vec3(transform * glm::vec4(point, 1)); });
    changeAttribute<glm::vec3>(mesh, Attribute::Normal,
                               [&](glm::vec3 normal) { return transformNormal(transform, normal); });
    for (const Attribute attribute : {Attribute::Tangent, Attribute::Binormal}) {
        changeAttribute<glm::vec3>(mesh, attribute, [&](glm::dvec3 direction) { return unitOrZero(axes * direction); });
    }
    if (isMirror(transform)) reverseWinding(mesh);
}

void reverseWinding(MeshData& mesh) {
    for (MeshPartData& part : mesh.parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) std::swap(part.indices[i + 1], part.indices[i + 2]);
    }
}

}  // namespace s3d::detail
