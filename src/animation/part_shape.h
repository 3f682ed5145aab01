#pragma once

#include <algorithm>

#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The sums of blend weights that occur. Files may have others than 1, which scale a vertex about the model's origin.
struct WeightSums {
    float least = 1;
    float most = 1;

    /// Widens a box that holds the vertices if all sums are 1.
    [[nodiscard]] AABB widen(const AABB& box) const;
};

/// The weights that a morph target has, or may have.
struct WeightRange {
    float least = 0;
    float most = 1;

    [[nodiscard]] bool contains(float weight) const { return weight >= least && weight <= most; }
};

/// Holds what one target adds to the vertices of a box, and 0.
struct MorphBounds {
    std::uint32_t bone;
    std::uint32_t target;
    AABB offsets;
    float effect;  ///< The sum of their lengths, each times the bone's weight.
};

/// What bounding a mesh part in any pose takes, in the space of its stored vertices.
struct PartShape {
    AABB box;
    /// By blend index: the vertices that the bone moves. A skinned vertex is a weighted mean of points in these boxes.
    std::vector<AABB> boneBoxes;
    std::uint32_t heaviestBone = 0;  ///< Stands for the whole part where one transform must.
    WeightSums weightSums;
    /// In the order of their bones. Those of `box` come last, with `noIndex` for a bone.
    std::vector<MorphBounds> morphs;

    /// One of `boneBoxes`, or `box` for `noIndex`, at these weights of the model's targets or within these ranges.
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

/// Bone boxes are made only if `skinned`; the validator has then checked the part's blend indices.
/// `scratch` holds only zeros, before and after.
[[nodiscard]] PartShape measurePart(const MeshData& mesh, const MeshPartData& part, bool skinned,
                                    std::vector<std::uint32_t>& scratch);

}  // namespace s3d::detail
