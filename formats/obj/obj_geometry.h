#pragma once

#include <span>

#include <sprite3d/formats/model_data.h>

#include "formats/model/triangulator.h"

namespace s3d::detail {

/// One corner of a face: indices into the lists of `ObjGeometry`, counted from 0.
struct ObjCorner {
    std::uint32_t position = 0;
    std::uint32_t uv = noIndex;
    std::uint32_t normal = noIndex;
};

/// Turns OBJ's separate lists into one list of distinct vertices, face by face.
class ObjGeometry {
public:
    std::vector<glm::vec3> positions;
    std::vector<glm::vec4> colors;  ///< Indexed by position. Positions past the end are white.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;

    /// Appends the triangles of a face whose indices are all in range. Corners without a normal get one: shared
    /// within a smoothing group, and the face's own in group 0.
    void addFace(std::span<const ObjCorner> corners, std::uint32_t smoothingGroup, std::vector<std::uint32_t>& indices);

    /// True if a fan from the first corner would cover more than the face.
    [[nodiscard]] bool fanOverlaps(std::span<const ObjCorner> corners) const;

    [[nodiscard]] std::size_t vertexCount() const { return vertices_.size(); }
    [[nodiscard]] bool gaveUpOnAFace() const { return triangulator_.gaveUp(); }

    /// Returns the attributes and vertices, without parts, and empties this object.
    [[nodiscard]] MeshData takeMesh();

private:
    // Vertices that share a position form a linked list, newest first. Walking it beats hashing, because it is short
    // and in the cache.
    struct Vertex {
        ObjCorner corner;
        std::uint32_t previous;
    };

    struct GeneratedNormal {
        glm::vec3 sum;
        std::uint32_t smoothingGroup;
        std::uint32_t previous;
    };

    [[nodiscard]] glm::vec3 normalOfTriangle(ObjCorner a, ObjCorner b, ObjCorner c) const;
    [[nodiscard]] glm::vec3 normalOfFace(std::span<const ObjCorner> corners) const;
    void addCornersGeneratingNormals(std::span<const ObjCorner> corners, std::uint32_t smoothingGroup);
    std::uint32_t smoothNormalAt(std::uint32_t position, std::uint32_t smoothingGroup);
    std::uint32_t vertexFor(ObjCorner corner);
    [[nodiscard]] glm::vec3 normalOf(const ObjCorner& corner) const;

    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> newestVertex_;  // The head of each position's list.
    std::vector<GeneratedNormal> generatedNormals_;
    std::vector<std::uint32_t> newestGeneratedNormal_;  // The head of each position's list.
    bool hasUvs_ = false;

    Triangulator triangulator_;
    std::vector<std::uint32_t> faceVertices_;
    std::vector<glm::vec3> facePoints_;
};

}  // namespace s3d::detail
