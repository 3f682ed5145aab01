#pragma once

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

/// What bounding a mesh part in any pose takes, in the space of its stored vertices.
struct PartShape {
    AABB box;
    /// By blend index: the vertices that the bone moves. A skinned vertex is a weighted mean of points in these boxes.
    std::vector<AABB> boneBoxes;
    std::uint32_t heaviestBone = 0;  ///< Stands for the whole part where one transform must.
    WeightSums weightSums;
};

/// Bone boxes are made only if `skinned`; the validator has then checked the part's blend indices.
[[nodiscard]] PartShape measurePart(const MeshData& mesh, const MeshPartData& part, bool skinned);

}  // namespace s3d::detail
