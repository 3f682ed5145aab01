#include "formats/obj/obj_geometry.h"

#include <algorithm>
#include <cmath>

namespace s3d::detail {
namespace {

/// Marks a corner's normal as an index into `generatedNormals_`.
constexpr std::uint32_t generatedFlag = 0x80000000;

/// After this many steps a search gives up and adds a duplicate, so that a huge fan cannot take quadratic time.
constexpr int longestSearch = 64;

glm::vec3 unitOrZero(glm::vec3 vector) {
    const glm::dvec3 precise(vector);
    const double length = glm::length(precise);
    return std::isnormal(length) ? glm::vec3(precise / length) : glm::vec3(0);
}

}  // namespace

void ObjGeometry::addFace(std::span<const ObjCorner> corners, std::uint32_t smoothingGroup,
                          std::vector<std::uint32_t>& indices) {
    if (newestVertex_.size() < positions.size()) {
        // At the first face: most meshes have a few more vertices than positions, and twice as many triangles.
        if (vertices_.empty()) vertices_.reserve(positions.size() + positions.size() / 4);
        if (vertices_.empty()) indices.reserve(6 * positions.size());
        newestVertex_.resize(positions.size(), noIndex);
    }
    const bool lacksNormals =
        std::ranges::any_of(corners, [](const ObjCorner& corner) { return corner.normal == noIndex; });
    if (!lacksNormals && corners.size() == 3) {
        for (const ObjCorner& corner : corners) indices.push_back(vertexFor(corner));
        return;
    }
    faceVertices_.clear();
    if (lacksNormals) {
        addCornersGeneratingNormals(corners, smoothingGroup);
    } else {
        for (const ObjCorner& corner : corners) faceVertices_.push_back(vertexFor(corner));
    }

    if (corners.size() == 3) {
        for (const std::uint32_t vertex : faceVertices_) indices.push_back(vertex);
        return;
    }
    facePoints_.clear();
    for (const ObjCorner& corner : corners) facePoints_.push_back(positions[corner.position]);
    for (const std::uint32_t corner : triangulator_.triangulate(facePoints_)) indices.push_back(faceVertices_[corner]);
}

bool ObjGeometry::fanOverlaps(std::span<const ObjCorner> corners) const {
    const glm::vec3 normal = normalOfFace(corners);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const glm::vec3 blade = normalOfTriangle(corners[0], corners[i - 1], corners[i]);
        if (glm::dot(blade, normal) < -0.01f * glm::dot(normal, normal)) return true;
    }
    return false;
}

/// The triangle's normal, whose length is twice the triangle's area, as with `normalOfFace`.
glm::vec3 ObjGeometry::normalOfTriangle(ObjCorner a, ObjCorner b, ObjCorner c) const {
    return glm::cross(positions[b.position] - positions[a.position], positions[c.position] - positions[a.position]);
}

glm::vec3 ObjGeometry::normalOfFace(std::span<const ObjCorner> corners) const {
    glm::vec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) normal += normalOfTriangle(corners[0], corners[i - 1], corners[i]);
    return normal;
}

void ObjGeometry::addCornersGeneratingNormals(std::span<const ObjCorner> corners, std::uint32_t smoothingGroup) {
    const glm::vec3 normal = normalOfFace(corners);
    if (smoothingGroup == 0) generatedNormals_.push_back({normal, 0, noIndex});
    for (ObjCorner corner : corners) {
        if (corner.normal == noIndex && smoothingGroup == 0) {
            corner.normal = static_cast<std::uint32_t>(generatedNormals_.size() - 1) | generatedFlag;
        } else if (corner.normal == noIndex) {
            const std::uint32_t generated = smoothNormalAt(corner.position, smoothingGroup);
            generatedNormals_[generated].sum += normal;
            corner.normal = generated | generatedFlag;
        }
        faceVertices_.push_back(vertexFor(corner));
    }
}

std::uint32_t ObjGeometry::smoothNormalAt(std::uint32_t position, std::uint32_t smoothingGroup) {
    if (newestGeneratedNormal_.size() < positions.size()) newestGeneratedNormal_.resize(positions.size(), noIndex);
    std::uint32_t& newest = newestGeneratedNormal_[position];
    std::uint32_t index = newest;
    for (int step = 0; index != noIndex && step < longestSearch; ++step, index = generatedNormals_[index].previous) {
        if (generatedNormals_[index].smoothingGroup == smoothingGroup) return index;
    }
    generatedNormals_.push_back({glm::vec3(0), smoothingGroup, newest});
    newest = static_cast<std::uint32_t>(generatedNormals_.size() - 1);
    return newest;
}

inline std::uint32_t ObjGeometry::vertexFor(ObjCorner corner) {
    std::uint32_t& newest = newestVertex_[corner.position];
    std::uint32_t index = newest;
    for (int step = 0; index != noIndex && step < longestSearch; ++step, index = vertices_[index].previous) {
        const ObjCorner& known = vertices_[index].corner;
        if (known.uv == corner.uv && known.normal == corner.normal) return index;
    }
    hasUvs_ = hasUvs_ || corner.uv != noIndex;
    vertices_.push_back({corner, newest});
    newest = static_cast<std::uint32_t>(vertices_.size() - 1);
    return newest;
}

glm::vec3 ObjGeometry::normalOf(const ObjCorner& corner) const {
    if ((corner.normal & generatedFlag) == 0) return normals[corner.normal];
    return unitOrZero(generatedNormals_[corner.normal & ~generatedFlag].sum);
}

MeshData ObjGeometry::takeMesh() {
    MeshData mesh{.attributes = {Attribute::Position, Attribute::Normal}};
    if (!colors.empty()) mesh.attributes.push_back(Attribute::Color);
    if (hasUvs_) mesh.attributes.push_back(Attribute::TexCoord0);

    newestVertex_ = std::vector<std::uint32_t>();
    mesh.vertices.resize(vertices_.size() * mesh.stride());
    float* out = mesh.vertices.data();
    const auto write = [&out](const auto& vector) {
        for (int i = 0; i < vector.length(); ++i) *out++ = vector[i];
    };
    for (const Vertex& vertex : vertices_) {
        const ObjCorner& corner = vertex.corner;
        write(positions[corner.position]);
        write(normalOf(corner));
        if (!colors.empty()) write(corner.position < colors.size() ? colors[corner.position] : glm::vec4(1));
        if (hasUvs_) write(corner.uv == noIndex ? glm::vec2(0) : uvs[corner.uv]);
    }
    *this = {};
    return mesh;
}

}  // namespace s3d::detail
