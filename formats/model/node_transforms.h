#pragma once

#include <span>

#include <sprite3d/core/affine.h>
#include <sprite3d/formats/model_data.h>

// Exact and unhurried, for tools. Games pose through the kernels.
namespace s3d::detail {

/// Translation × rotation × scale.
struct Trs {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Loses any shear. A mirror becomes a negative X scale.
    [[nodiscard]] static Trs of(const glm::mat4& matrix);
    [[nodiscard]] static Trs at(const TrackData& track, float time);
    [[nodiscard]] Affine affine() const { return Affine::compose(translation, rotation, scale); }
    [[nodiscard]] glm::mat4 matrix() const { return affine().toMatrix(); }
    /// A track of one key.
    [[nodiscard]] TrackData heldAs(std::string node) const;
};

/// True if `Trs::of` would change it.
[[nodiscard]] bool hasShear(const glm::mat4& matrix);
[[nodiscard]] bool isMirror(const glm::mat4& matrix);

/// Each node's track in the clip, or null.
[[nodiscard]] std::vector<const TrackData*> tracksByNode(std::span<const NodeData> nodes, const ClipData& clip);

/// From each node's space to the model's: at rest, or with what `tracksByNode` gave.
[[nodiscard]] std::vector<glm::mat4> worldTransforms(std::span<const NodeData> nodes,
                                                     std::span<const TrackData* const> tracks = {}, float time = 0);

/// By node: false if it or a node above it is not visible.
[[nodiscard]] std::vector<bool> shownNodes(std::span<const NodeData> nodes);

/// By node, with the roots in one more list at the end.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> childLists(std::span<const NodeData> nodes);

/// Puts a node with an identity transform above all others. It becomes node 0.
void insertRoot(std::vector<NodeData>& nodes, std::string name);

}  // namespace s3d::detail
