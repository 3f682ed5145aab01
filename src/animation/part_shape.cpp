#include "animation/part_shape.h"

#include <algorithm>

#include "formats/model/vertex_view.h"

namespace s3d::detail {

AABB WeightSums::widen(const AABB& box) const {
    if (box.empty()) return box;
    return {glm::min(box.min * least, box.min * most), glm::max(box.max * least, box.max * most)};
}

PartShape measurePart(const MeshData& mesh, const MeshPartData& part, bool skinned) {
    PartShape shape;
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    for (const std::uint32_t vertex : part.indices) shape.box.expand(positions[vertex]);
    if (!skinned) return shape;

    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    std::vector<float> totalWeights;
    for (const std::uint32_t vertex : part.indices) {
        const glm::vec4 weights = weightsOf[vertex];
        const glm::uvec4 bones(bonesOf[vertex]);
        const float sum = weights.x + weights.y + weights.z + weights.w;
        shape.weightSums = {std::min(shape.weightSums.least, sum), std::max(shape.weightSums.most, sum)};
        for (int k = 0; k < 4; ++k) {
            if (weights[k] == 0) continue;
            if (bones[k] >= totalWeights.size()) {
                totalWeights.resize(bones[k] + 1);
                shape.boneBoxes.resize(bones[k] + 1);
            }
            totalWeights[bones[k]] += weights[k];
            shape.boneBoxes[bones[k]].expand(positions[vertex]);
        }
    }
    shape.heaviestBone = static_cast<std::uint32_t>(std::ranges::max_element(totalWeights) - totalWeights.begin());
    return shape;
}

}  // namespace s3d::detail
