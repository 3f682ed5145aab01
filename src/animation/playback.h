#pragma once

#include <sprite3d/animation/animator.h>

#include "animation/rig.h"

namespace s3d::detail {

/// The clock and the pose of one copy of a model. The pose is computed when it is asked for, so moving the clock of
/// a character that nobody looks at costs nothing more.
class Playback {
public:
    explicit Playback(const Rig& rig) : rig_(&rig) {}

    [[nodiscard]] const Rig& rig() const { return *rig_; }

    void advance(double seconds) {
        if (clip_ != nullptr && !paused_) moveTo(time_ + seconds * speed_);
    }

    /// Changes whenever the pose does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] bool needsPosing() const { return clip_ != nullptr && posedRevision_ != revision_; }

    /// Different playbacks may be posed on different threads.
    [[nodiscard]] const Pose& pose();

    /// A box in model space that holds the pose, whatever the time; null if none is known.
    [[nodiscard]] const AABB* coarseBounds() const {
        if (clip_ == nullptr) return &rig_->restBounds();
        return clip_->bounds ? &*clip_->bounds : nullptr;
    }

private:
    friend class s3d::Animator;

    void moveTo(double time);

    const Rig* rig_;
    const BoundClip* clip_ = nullptr;
    std::size_t clipIndex_ = 0;
    double time_ = 0;
    double speed_ = 1;
    Repeat repeat_ = Repeat::Loop;
    bool paused_ = false;
    std::uint64_t revision_ = 1;
    std::uint64_t posedRevision_ = 0;
    Pose pose_;  // Empty until a clip plays: copies at rest share the rig's.
};

}  // namespace s3d::detail
