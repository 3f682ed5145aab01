#include "passes/normals.h"

#include <algorithm>
#include <array>
#include <map>

#include "formats/model/morphs.h"
#include "passes/mesh_edit.h"

namespace s3d::detail {
namespace {

bool hasDirection(glm::dvec3 vector) {
    return std::isnormal(glm::length(vector));
}

/// Normalises a vector, or returns `otherwise` for a zero vector. A unit vector is not touched, so that converting
/// twice changes nothing.
glm::vec3 directionOr(glm::dvec3 vector, glm::dvec3 otherwise) {
    if (!hasDirection(vector)) return otherwise;
    return std::abs(glm::length(vector) - 1) < 1e-6 ? vector : glm::normalize(vector);
}

/// Gives each corner for which `needsOwn` holds a new vertex, and calls `change` with that vertex and its triangle's
/// first index.
template <typename NeedsOwn, typename Change>
void splitCorners(MeshData& mesh, NeedsOwn needsOwn, Change change) {
    const std::size_t stride = mesh.stride();
    std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    const std::size_t before = mesh.vertices.size();
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        if (!needsOwn(corner)) continue;
        const std::size_t added = mesh.vertices.size() / stride;
        mesh.vertices.resize(mesh.vertices.size() + stride);
        std::copy_n(&mesh.vertices[indices[corner] * stride], stride, &mesh.vertices[added * stride]);
        const std::span own = offsetsOfVertex(mesh.morphOffsets, indices[corner]);
        indices[corner] = static_cast<std::uint32_t>(added);
        for (const MorphOffset& offset : std::vector(own.begin(), own.end()))
            mesh.morphOffsets.emplace_back(offset).vertex = indices[corner];
        change(added, corner / 3 * 3);
    }
    if (mesh.vertices.size() != before) weldVertices(mesh);
}

struct TangentFrame {
    glm::dvec3 tangent{0};
    glm::dvec3 binormal{0};
    bool mirrored = false;
};

/// The tangent and binormal of a triangle, weighted by its area.
TangentFrame frameOfTriangle(const MeshData& mesh, std::size_t first) {
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const VertexView<glm::vec2> uvs(mesh, Attribute::TexCoord0);
    const std::uint32_t* corners = &mesh.parts[0].indices[first];
    const glm::dvec3 a(positions[corners[1]] - positions[corners[0]]);
    const glm::dvec3 b(positions[corners[2]] - positions[corners[0]]);
    const glm::dvec2 uvA((uvs[corners[1]] - uvs[corners[0]]) * glm::vec2(1, -1));
    const glm::dvec2 uvB((uvs[corners[2]] - uvs[corners[0]]) * glm::vec2(1, -1));
    const bool mirrored = uvA.x * uvB.y < uvB.x * uvA.y;
    const double weight = glm::length(glm::cross(a, b)) * (mirrored ? -1 : 1);
    return {glm::dvec3(directionOr(a * uvB.y - b * uvA.y, glm::dvec3(0))) * weight,
            glm::dvec3(directionOr(b * uvA.x - a * uvB.x, glm::dvec3(0))) * weight, mirrored};
}

/// Triangles whose UVs are mirrored cannot share a tangent with those whose are not.
void splitMirroredSeams(MeshData& mesh) {
    const std::size_t marker = mesh.offsetOf(Attribute::Binormal).value_or(0);
    splitCorners(
        mesh, [&mesh](std::size_t corner) { return frameOfTriangle(mesh, corner / 3 * 3).mirrored; },
        [&](std::size_t vertex, std::size_t /*first*/) { mesh.vertices[vertex * mesh.stride() + marker] = 1; });
}

}  // namespace

void completeNormals(MeshData& mesh) {
    addAttributes(mesh, {Attribute::Normal});
    changeAttribute<glm::vec3>(mesh, Attribute::Normal,
                               [](glm::vec3 normal) { return directionOr(normal, glm::dvec3(0)); });
    const std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    // Make a new view for each access, because adding vertices reallocates them.
    const auto at = [&](Attribute attribute, std::size_t corner) {
        return glm::dvec3(VertexView<glm::vec3>(mesh, attribute)[indices[corner]]);
    };
    splitCorners(
        mesh, [&](std::size_t corner) { return !hasDirection(at(Attribute::Normal, corner)); },
        [&](std::size_t vertex, std::size_t first) {
            const glm::dvec3 origin = at(Attribute::Position, first);
            const glm::dvec3 normal =
                glm::cross(at(Attribute::Position, first + 1) - origin, at(Attribute::Position, first + 2) - origin);
            // Adding 0 turns -0 into 0, so that equal normals weld.
            VertexWriter<glm::vec3>(mesh, Attribute::Normal).set(vertex, directionOr(normal, {0, 1, 0}) + 0.0f);
        });
}

void averageNormals(MeshData& mesh) {
    completeNormals(mesh);
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
    std::map<std::array<float, 3>, glm::dvec3> sums;
    const auto sumAt = [&](std::size_t vertex) -> glm::dvec3& {
        const glm::vec3 position = positions[vertex];
        return sums.try_emplace({position.x, position.y, position.z}, 0).first->second;
    };
    const std::size_t count = mesh.vertexCount();
    for (std::size_t i = 0; i < count; ++i) sumAt(i) += normals[i];
    const VertexWriter<glm::vec3> averaged(mesh, Attribute::Normal);
    for (std::size_t i = 0; i < count; ++i) averaged.set(i, directionOr(sumAt(i), normals[i]));
    weldVertices(mesh);
}

void completeTangents(MeshData& mesh) {
    if (!mesh.offsetOf(Attribute::TexCoord0)) {
        removeAttributes(mesh, {Attribute::Tangent, Attribute::Binormal});
        return;
    }
    completeNormals(mesh);
    const bool hadTangents = mesh.offsetOf(Attribute::Tangent).has_value();
    const bool hadBinormals = hadTangents && mesh.offsetOf(Attribute::Binormal);
    addAttributes(mesh, {Attribute::Tangent, Attribute::Binormal});
    if (!hadTangents) splitMirroredSeams(mesh);

    std::vector<TangentFrame> sums(mesh.vertexCount());
    const std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const TangentFrame frame = frameOfTriangle(mesh, corner / 3 * 3);
        sums[indices[corner]].tangent += frame.tangent;
        sums[indices[corner]].binormal += frame.binormal;
    }
    const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
    const VertexView<glm::vec3> tangents(mesh, Attribute::Tangent);
    const VertexView<glm::vec3> binormals(mesh, Attribute::Binormal);
    const VertexWriter<glm::vec3> newTangents(mesh, Attribute::Tangent);
    const VertexWriter<glm::vec3> newBinormals(mesh, Attribute::Binormal);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const glm::dvec3 normal(normals[i]);
        const glm::dvec3 any =
            glm::normalize(glm::cross(normal, std::abs(normal.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(0, -1, 0)));
        const glm::vec3 made = directionOr(sums[i].tangent - normal * glm::dot(normal, sums[i].tangent), any);
        const glm::vec3 tangent = directionOr(tangents[i], made);
        const glm::dvec3 across = glm::cross(normal, glm::dvec3(tangent));
        const glm::vec3 binormal = directionOr(glm::dot(across, sums[i].binormal) < 0 ? -across : across, any);
        newTangents.set(i, tangent);
        newBinormals.set(i, hadBinormals ? directionOr(binormals[i], binormal) : binormal);
    }
}

}  // namespace s3d::detail
