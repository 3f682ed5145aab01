#pragma once

#include <sprite3d/animation/animation_layer.h>
#include <sprite3d/animation/joint_control.h>

#include "animation/bound_clip.h"

// The plain data from which the kernels mix a pose.
namespace s3d::detail {

/// The root joint's local transform with root motion taken out, which replaces the value sampled from the clip.
struct RootInPlace {
    std::uint32_t joint = noIndex;
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
};

struct ClipInput {
    ClipMoment moment;
    ClipMoment reference;  ///< The moment that `LayerMode::Add` subtracts: the start of the clip.
    float weight;
    RootInPlace root;
};

struct LayerInput {
    /// How many of `PoseRecipe::clips` belong to the layer, following the previous layer's. Their weights add up to at
    /// most 1.
    std::size_t clipCount;
    std::span<const MaskGroup> mask;  ///< Empty, or one entry for each group of joints.
    LayerMode mode;
    float weight;
};

struct OverriddenJoint {
    std::uint32_t joint;
    JointOverride change;

    [[nodiscard]] Trs appliedTo(const Trs& local) const;
};

struct PoseRecipe {
    std::vector<ClipInput> clips;
    std::vector<LayerInput> layers;
    std::vector<OverriddenJoint> overrides;  ///< Sorted by joint.
};

}  // namespace s3d::detail
