#include "animation/part_shape.h"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/model/morphs.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

std::vector<MorphBounds> measureMorphs(const MeshData& mesh, const MeshPartData& part, bool skinned) {
    if (mesh.morphOffsets.empty()) return {};
    std::vector<std::uint32_t> vertices = part.indices;
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());

    std::map<std::pair<std::uint32_t, std::uint32_t>, MorphBounds> morphs;
    const auto add = [&morphs](std::uint32_t bone, float weight, const MorphOffset& offset) {
        const MorphBounds none{bone, offset.target, {glm::vec3(0), glm::vec3(0)}, 0};
        MorphBounds& morph = morphs.try_emplace({bone, offset.target}, none).first->second;
        morph.offsets.expand(offset.position);
        morph.effect += weight * glm::length(offset.position);
    };
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    for (const std::uint32_t vertex : vertices) {
        const glm::vec4 weights = skinned ? weightsOf[vertex] : glm::vec4(0);
        for (const MorphOffset& offset : offsetsOfVertex(mesh.morphOffsets, vertex)) {
            add(noIndex, 1, offset);
            for (int k = 0; k < 4; ++k) {
                if (weights[k] != 0) add(static_cast<std::uint32_t>(bonesOf[vertex][k]), weights[k], offset);
            }
        }
    }
    std::vector<MorphBounds> sorted;
    sorted.reserve(morphs.size());
    for (const auto& [key, morph] : morphs) sorted.push_back(morph);
    return sorted;
}

}  // namespace

void PartShape::grow(AABB& grown, const AABB& offsets, WeightRange weights) {
    const float forwards = std::max(weights.most, 0.0f);
    const float backwards = std::min(weights.least, 0.0f);
    grown.min += glm::min(offsets.min * forwards, offsets.max * backwards);
    grown.max += glm::max(offsets.max * forwards, offsets.min * backwards);
}

AABB WeightSums::widen(const AABB& box) const {
    if (box.empty()) return box;
    return {glm::min(box.min * least, box.min * most), glm::max(box.max * least, box.max * most)};
}

PartShape measurePart(const MeshData& mesh, const MeshPartData& part, bool skinned,
                      std::vector<std::uint32_t>& scratch) {
    PartShape shape;
    shape.morphs = measureMorphs(mesh, part, skinned);
    // A vertex is in about six triangles. Counting its uses first lets the loop below process each vertex once.
    std::vector<std::uint32_t>& uses = scratch;
    uses.resize(std::max<std::size_t>(uses.size(), mesh.vertexCount()));
    for (const std::uint32_t vertex : part.indices) ++uses[vertex];

    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    std::vector<float> totalWeights;
    for (const std::uint32_t vertex : part.indices) {
        const std::uint32_t corners = uses[vertex];
        if (corners == 0) continue;
        uses[vertex] = 0;
        const glm::vec3 position = positions[vertex];
        shape.box.expand(position);
        if (!skinned) continue;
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
            totalWeights[bones[k]] += weights[k] * static_cast<float>(corners);
            shape.boneBoxes[bones[k]].expand(position);
        }
    }
    shape.heaviestBone = static_cast<std::uint32_t>(std::ranges::max_element(totalWeights) - totalWeights.begin());
    return shape;
}

}  // namespace s3d::detail
