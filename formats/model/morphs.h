#pragma once

#include <span>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Of offsets that are sorted.
[[nodiscard]] std::span<const MorphOffset> offsetsOfVertex(std::span<const MorphOffset> offsets, std::uint32_t vertex);
/// By vertex, and then by target.
void sortMorphOffsets(std::vector<MorphOffset>& offsets);

/// One target's offsets in one mesh, as files have them.
struct MorphShape {
    std::uint32_t target = 0;
    std::vector<std::uint32_t> vertices{};
    std::vector<float> positions{};  ///< Three for each vertex.
    std::vector<float> normals{};    ///< The same, or empty if the target leaves them alone.
};

/// In the order of their targets.
[[nodiscard]] std::vector<MorphShape> morphShapesOf(const MeshData& mesh);

/// What a clip does to the targets of a model. It points into the clip.
struct MorphBinding {
    std::vector<const Channel<float>*> channels{};  ///< By target, and null for one without; empty if all are.
    std::vector<const MorphTrackData*> unmatched{};
};

[[nodiscard]] MorphBinding bindMorphTracks(std::span<const MorphTargetData> targets, const ClipData& clip);

}  // namespace s3d::detail
