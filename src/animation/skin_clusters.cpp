#include "animation/skin_clusters.h"

#include <map>

#include "formats/model/vertex_view.h"

namespace s3d::detail {

SkinClusters::SkinClusters(const MeshData& mesh, const MeshPartData& part) {
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    const auto forEachInfluence = [&](std::uint32_t triangle, auto visit) {
        for (const std::uint32_t vertex : std::span(part.indices).subspan(std::size_t{3} * triangle, 3)) {
            for (int k = 0; k < 4; ++k) {
                const float weight = weightsOf[vertex][k];
                if (weight != 0) visit(vertex, static_cast<std::uint32_t>(bonesOf[vertex][k]), weight);
            }
        }
    };

    std::map<std::uint32_t, std::vector<std::uint32_t>> trianglesByBone;
    for (std::uint32_t triangle = 0; triangle < part.indices.size() / 3; ++triangle) {
        std::pair<float, std::uint32_t> heaviest{0, 0};
        forEachInfluence(triangle, [&heaviest](std::uint32_t /*vertex*/, std::uint32_t bone, float weight) {
            heaviest = std::max(heaviest, {weight, bone});
        });
        trianglesByBone[heaviest.second].push_back(triangle);
    }
    for (auto& [heaviestBone, triangles] : trianglesByBone) {
        std::map<std::uint32_t, AABB> boxes;
        for (const std::uint32_t triangle : triangles) {
            forEachInfluence(triangle, [&](std::uint32_t vertex, std::uint32_t bone, float /*weight*/) {
                boxes[bone].expand(positions[vertex]);
            });
        }
        clusters_.push_back({std::move(triangles), {boxes.begin(), boxes.end()}});
    }
}

}  // namespace s3d::detail
