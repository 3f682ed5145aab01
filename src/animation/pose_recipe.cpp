#include "animation/pose_recipe.h"

namespace s3d::detail {

Trs OverriddenJoint::appliedTo(const Trs& local) const {
    const Trs from{local.translation, glm::normalize(local.rotation), local.scale};
    const Trs base = change.additive ? from : Trs{};
    Trs to = from;
    if (change.translation) to.translation = base.translation + *change.translation;
    if (change.rotation) to.rotation = base.rotation * glm::normalize(*change.rotation);
    if (change.scale) to.scale = base.scale * *change.scale;
    return {glm::mix(from.translation, to.translation, change.weight),
            glm::slerp(from.rotation, to.rotation, change.weight), glm::mix(from.scale, to.scale, change.weight)};
}

}  // namespace s3d::detail
