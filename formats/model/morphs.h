#pragma once

#include <span>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The offsets that move one vertex. `offsets` must be sorted by `sortMorphOffsets`.
[[nodiscard]] std::span<const MorphOffset> offsetsOfVertex(std::span<const MorphOffset> offsets, std::uint32_t vertex);
/// Sorts by vertex, and then by target.
void sortMorphOffsets(std::vector<MorphOffset>& offsets);

/// One target's offsets in one mesh, as files have them.
struct MorphShape {
    std::uint32_t target = 0;
    std::vector<std::uint32_t> vertices{};
    std::vector<float> positions{};  ///< Three floats for each of `vertices`.
    std::vector<float> normals{};    ///< Three floats for each of `vertices`, or empty if the target moves no normal.
};

/// Groups a mesh's morph offsets by target, in the order of the targets.
[[nodiscard]] std::vector<MorphShape> morphShapesOf(const MeshData& mesh);

/// Matches a clip's morph tracks to a model's morph targets. The pointers point into the clip.
struct MorphBinding {
    /// Indexed by target, with null for a target that has no track. Empty if no target has one.
    std::vector<const Channel<float>*> channels{};
    std::vector<const MorphTrackData*> unmatched{};
};

[[nodiscard]] MorphBinding bindMorphTracks(std::span<const MorphTargetData> targets, const ClipData& clip);

}  // namespace s3d::detail
