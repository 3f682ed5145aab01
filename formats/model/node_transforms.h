#pragma once

#include <span>

#include <sprite3d/core/affine.h>
#include <sprite3d/formats/model_data.h>

// Exact but slow posing of nodes, for tools. Games pose through the SIMD kernels of src/animation.
namespace s3d::detail {

/// Translation × rotation × scale.
struct Trs {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Decomposes a matrix, and loses any shear. A mirror becomes a negative X scale.
    [[nodiscard]] static Trs of(const glm::mat4& matrix);
    [[nodiscard]] static Trs at(const TrackData& track, float time);
    [[nodiscard]] Affine affine() const { return Affine::compose(translation, rotation, scale); }
    [[nodiscard]] glm::mat4 matrix() const { return affine().toMatrix(); }
    /// A track for `node` that holds this transform, with one key in each channel.
    [[nodiscard]] TrackData toConstantTrack(std::string node) const;
};

/// True if the matrix cannot be rebuilt from `Trs::of`.
[[nodiscard]] bool hasShear(const glm::mat4& matrix);
[[nodiscard]] bool isMirror(const glm::mat4& matrix);

/// Each node's track in the clip, or null.
[[nodiscard]] std::vector<const TrackData*> tracksByNode(std::span<const NodeData> nodes, const ClipData& clip);

/// Each node's transform to model space: at rest, or posed at `time` by the tracks from `tracksByNode`.
[[nodiscard]] std::vector<glm::mat4> worldTransforms(std::span<const NodeData> nodes,
                                                     std::span<const TrackData* const> tracks = {}, float time = 0);

/// For each node, false if the node or one of its ancestors is invisible.
[[nodiscard]] std::vector<bool> shownNodes(std::span<const NodeData> nodes);

/// The children of each node. One more list at the end holds the roots.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> childLists(std::span<const NodeData> nodes);

/// Puts a node with an identity transform above all others. It becomes node 0.
void insertRoot(std::vector<NodeData>& nodes, std::string name);

}  // namespace s3d::detail
