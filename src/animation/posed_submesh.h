#pragma once

#include "animation/rig.h"
#include "core/fast_math.h"
#include "formats/model/morphs.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {

/// The triangle corners of a submesh in one pose. Each corner is morphed and skinned on demand, as the vertex shader
/// would do it.
class PosedSubmesh {
public:
    PosedSubmesh(const ModelData& model, const Submesh& submesh, const Pose& pose, const Affine& world)
        : mesh_(&model.meshes[submesh.source->mesh]),
          indices_(mesh_->parts[submesh.source->part].indices),
          submesh_(&submesh),
          pose_(&pose),
          morphs_(submesh.isMorphed &&
                  std::ranges::any_of(pose.morphWeights, [](float weight) { return weight != 0; })),
          toWorld_(world * submesh.transformIn(pose)) {}

    [[nodiscard]] std::size_t cornerCount() const { return indices_.size(); }
    /// The transform to world space: from the stored vertices of a rigid submesh, or from the skinned vertices of a
    /// skinned one.
    [[nodiscard]] const Affine& toWorld() const { return toWorld_; }

    /// The position of one triangle corner in world space.
    [[nodiscard]] glm::vec3 corner(std::size_t index) const {
        const std::uint32_t vertex = indices_[index];
        const glm::vec3 stored = morphs_ ? morphed(vertex) : positions_[vertex];
        if (submesh_->boneCount == 0) return toWorld_.transformPoint(stored);
        const glm::vec4 weights = weights_[vertex];
        const glm::ivec4 bones(bones_[vertex]);
        std::array<Float4, 3> skin{};
        for (int k = 0; k < 4; ++k) {
            const Affine& bone = submesh_->boneIn(*pose_, static_cast<std::uint32_t>(bones[k]));
            for (std::size_t row = 0; row < 3; ++row) skin[row] += load(bone.rows[row]) * weights[k];
        }
        const Float4 point{stored.x, stored.y, stored.z, 1};
        const Float4 skinned = sumsOf(skin[0] * point, skin[1] * point, skin[2] * point, Float4{});
        return toWorld_.transformPoint({skinned[0], skinned[1], skinned[2]});
    }

private:
    [[nodiscard]] glm::vec3 morphed(std::uint32_t vertex) const {
        glm::vec3 position = positions_[vertex];
        for (const MorphOffset& offset : offsetsOfVertex(mesh_->morphOffsets, vertex))
            position += offset.position * pose_->morphWeights[offset.target];
        return position;
    }

    const MeshData* mesh_;
    std::span<const std::uint32_t> indices_;
    const Submesh* submesh_;
    const Pose* pose_;
    bool morphs_;
    Affine toWorld_;
    VertexView<glm::vec3> positions_{*mesh_, Attribute::Position};
    VertexView<glm::vec4> weights_{*mesh_, Attribute::BlendWeight};
    VertexView<glm::vec4> bones_{*mesh_, Attribute::BlendIndex};
};

}  // namespace s3d::detail
