#pragma once

#include "animation/rig.h"
#include "formats/model/morphs.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {

/// Where the corners of a piece are in one pose. It morphs and skins them one by one, as the vertex shader does.
class PosedPiece {
public:
    PosedPiece(const ModelData& model, const Piece& piece, const Pose& pose, const Affine& world)
        : mesh_(&model.meshes[piece.source->mesh]),
          indices_(mesh_->parts[piece.source->part].indices),
          palette_(piece.paletteIn(pose)),
          morphWeights_(piece.isMorphed() ? pose.morphWeights : std::span<const float>()),
          toWorld_(world * piece.transformIn(pose)) {}

    [[nodiscard]] std::size_t cornerCount() const { return indices_.size(); }
    /// From the stored vertices if it is rigid, and from the skinned ones if not.
    [[nodiscard]] const Affine& toWorld() const { return toWorld_; }

    /// In world space.
    [[nodiscard]] glm::vec3 corner(std::size_t index) const {
        const std::uint32_t vertex = indices_[index];
        const glm::vec3 stored = morphWeights_.empty() ? positions_[vertex] : morphed(vertex);
        if (palette_.empty()) return toWorld_.transformPoint(stored);
        const glm::vec4 weights = weights_[vertex];
        const glm::uvec4 bones(bones_[vertex]);
        glm::vec3 sum(0);
        for (int k = 0; k < 4; ++k) sum += palette_[bones[k]].transformPoint(stored) * weights[k];
        return toWorld_.transformPoint(sum);
    }

private:
    [[nodiscard]] glm::vec3 morphed(std::uint32_t vertex) const {
        glm::vec3 position = positions_[vertex];
        for (const MorphOffset& offset : offsetsOfVertex(mesh_->morphOffsets, vertex))
            position += offset.position * morphWeights_[offset.target];
        return position;
    }

    const MeshData* mesh_;
    std::span<const std::uint32_t> indices_;
    std::span<const Affine> palette_;
    std::span<const float> morphWeights_;
    Affine toWorld_;
    VertexView<glm::vec3> positions_{*mesh_, Attribute::Position};
    VertexView<glm::vec4> weights_{*mesh_, Attribute::BlendWeight};
    VertexView<glm::vec4> bones_{*mesh_, Attribute::BlendIndex};
};

}  // namespace s3d::detail
