#include "render/hull_directions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

/// For each vertex, the index of one vertex that represents all vertices at the same position.
std::vector<std::uint32_t> weldedVertices(const VertexView<glm::vec3>& positions, std::size_t count) {
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&positions](std::uint32_t vertex) {
        const glm::vec3 position = positions[vertex];
        return std::tuple(position.x, position.y, position.z);
    });
    std::vector<std::uint32_t> leaders(count);
    for (std::size_t i = 0; i < count; ++i)
        leaders[order[i]] = i > 0 && positions[order[i]] == positions[order[i - 1]] ? leaders[order[i - 1]] : order[i];
    return leaders;
}

}  // namespace

std::vector<glm::vec3> hullDirectionsOf(const MeshData& mesh) {
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const std::vector<std::uint32_t> leaders = weldedVertices(positions, mesh.vertexCount());
    // For each position, the sum of the triangles' normals weighted by their angles at the vertex, and in w the sum of
    // those angles.
    std::vector sums(leaders.size(), glm::dvec4(0));
    for (const MeshPartData& part : mesh.parts) {
        for (std::size_t i = 0; i < part.indices.size(); ++i) {
            const auto corner = [&](std::size_t step) {
                return glm::dvec3(positions[part.indices[i - i % 3 + (i + step) % 3]]);
            };
            const glm::dvec3 toNext = corner(1) - corner(0);
            const glm::dvec3 toLast = corner(2) - corner(0);
            const glm::dvec3 normal = glm::cross(toNext, toLast);
            const double size = glm::length(normal);
            if (size > 0)
                sums[leaders[part.indices[i]]] +=
                    glm::dvec4(normal / size, 1) * std::atan2(size, glm::dot(toNext, toLast));
        }
    }
    std::vector<glm::vec3> directions;
    directions.reserve(leaders.size());
    for (const std::uint32_t leader : leaders) {
        // The sharper the corner, the shorter the mean normal, and a mitre's length is the inverse of that length. The
        // mitre of a spike is capped.
        const glm::dvec3 mean = glm::dvec3(sums[leader]) / std::max(sums[leader].w, 1e-30);
        const double size = glm::length(mean);
        directions.emplace_back(size > 1e-6 ? mean / (size * std::max(size, 0.55)) : glm::dvec3(0));
    }
    return directions;
}

}  // namespace s3d::detail
