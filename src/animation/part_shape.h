#pragma once

#include <algorithm>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The range of the sums of a vertex's blend weights. Files may have sums other than 1, which scale a vertex about the
/// model's origin.
struct WeightSums {
    float least = 1;
    float most = 1;

    /// Takes a box that bounds the vertices if all sums are 1, and returns a box that bounds them for the actual sums.
    [[nodiscard]] AABB widen(const AABB& box) const;
};

/// The range of weights that a morph target can take.
struct WeightRange {
    float least = 0;
    float most = 1;

    [[nodiscard]] bool contains(float weight) const { return weight >= least && weight <= most; }
};

/// Bounds on the offsets that one morph target adds to the vertices of one bone. `offsets` always includes zero.
struct MorphBounds {
    std::uint32_t bone;
    std::uint32_t target;
    AABB offsets;
    float effect;  ///< The sum of the offsets' lengths, each multiplied by the bone's weight on that vertex.
};

/// The data needed to bound a mesh part in any pose. All boxes are in the space of the stored vertices.
struct PartShape {
    AABB box;
    /// For each blend index, a box around the vertices that the bone moves. A skinned vertex is a weighted mean of
    /// points in these boxes, each transformed by its bone.
    std::vector<AABB> boneBoxes;
    /// The bone with the largest total weight, which stands for the part in depth sorting.
    std::uint32_t heaviestBone = 0;
    WeightSums weightSums;
    /// Sorted by bone. The entries for the whole part's `box` come last, and have `noIndex` as their bone.
    std::vector<MorphBounds> morphs;

    /// The box of one bone, or of the whole part for `noIndex`, grown by the morph targets. `weights` has a weight or a
    /// `WeightRange` for each target of the model.
    template <typename Weight>
    [[nodiscard]] AABB morphedBox(std::uint32_t bone, const std::vector<Weight>& weights) const {
        AABB result = bone == noIndex ? box : boneBoxes[bone];
        if (morphs.empty()) return result;
        for (const MorphBounds& morph : std::ranges::equal_range(morphs, bone, {}, &MorphBounds::bone))
            grow(result, morph.offsets, weights[morph.target]);
        return result;
    }

private:
    static void grow(AABB& grown, const AABB& offsets, WeightRange weights);
    static void grow(AABB& grown, const AABB& offsets, float weight) { grow(grown, offsets, {weight, weight}); }
};

/// Measures a part. Bone boxes are made only if `skinned`, in which case the validator has checked the blend indices.
/// `scratch` must hold only zeros, and does so again afterwards.
[[nodiscard]] PartShape measurePart(const MeshData& mesh, const MeshPartData& part, bool skinned,
                                    std::vector<std::uint32_t>& scratch);

}  // namespace s3d::detail
