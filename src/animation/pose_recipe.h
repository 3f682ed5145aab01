#pragma once

#include <sprite3d/animation/animation_layer.h>
#include <sprite3d/animation/joint_control.h>

#include "animation/bound_clip.h"

// What the kernels mix a pose from, as plain data.
namespace s3d::detail {

/// Replaces what a clip says of its root.
struct RootInPlace {
    std::uint32_t joint = noIndex;
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
};

struct ClipInput {
    ClipMoment moment;
    ClipMoment reference;  ///< For `LayerMode::Add`.
    float weight;
    RootInPlace root;
};

struct LayerInput {
    std::size_t clipCount;  ///< Its clips follow those of the layer before. Their weights add up to 1 at most.
    std::span<const MaskGroup> mask;  ///< Empty, or one for each group.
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
    std::vector<OverriddenJoint> overrides;  ///< In the order of their joints.
};

}  // namespace s3d::detail
