#pragma once

#include <sprite3d/animation/animator.h>

namespace s3d::detail {

[[nodiscard]] inline glm::quat aboutY(float angle) {
    return glm::angleAxis(angle, glm::vec3(0, 1, 0));
}

/// The single step that equals `first` followed by `second`.
[[nodiscard]] inline RootStep chain(const RootStep& first, const RootStep& second) {
    return {first.translation + aboutY(first.turn) * second.translation, first.turn + second.turn};
}

inline void addWeighted(RootStep& sum, const RootStep& step, float weight) {
    sum.translation += step.translation * weight;
    sum.turn += step.turn * weight;
}

/// Tells a `Motion` how far a clip carries its sprite.
class RootTracker {
public:
    virtual ~RootTracker() = default;

    /// The root motion between two times, in seconds since the start of the clip.
    [[nodiscard]] virtual RootStep stepBetween(const Clip& clip, double from, double to) const = 0;
};

}  // namespace s3d::detail
