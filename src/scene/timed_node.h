#pragma once

#include <utility>

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d::detail {

class Clocks;

/// The part of a node that `Scene::update` advances in time: clips, a sprite's frames, particles or a trail.
class TimedNode {
public:
    explicit TimedNode(Node& owner) : owner_(&owner) {}
    virtual ~TimedNode() = default;
    TimedNode(const TimedNode&) = delete;
    TimedNode& operator=(const TimedNode&) = delete;

    [[nodiscard]] Node& owner() const { return *owner_; }

    /// Moves the node on in time, and must run no user code. `seconds` includes the time scales of the node and its
    /// ancestors, and may be negative. The scene does not call this function while the node is paused.
    virtual void advance(double seconds) = 0;
    /// The clocks whose events the scene is to deliver; null for a node that never has events.
    [[nodiscard]] virtual Clocks* eventSource() { return nullptr; }
    /// Returns true once after each `reportFinish`.
    [[nodiscard]] bool takeFinish() { return std::exchange(hasFinished_, false); }
    /// Runs the user's finish callback, after all timed nodes of the same stage have advanced.
    virtual void deliverFinish() {}

    /// What `poseAhead` would cost now, in units of one joint of a 3D model; 0 if there is nothing to do.
    [[nodiscard]] virtual std::size_t posingCost() const { return 0; }
    /// Computes the pose that drawing will ask for. Different nodes may be posed on different threads.
    virtual void poseAhead() {}

    std::uint32_t registrySlot = noIndex;  ///< The slot in `SceneState::timed` or `SceneState::effects`.

protected:
    /// Call this from `advance` to have `deliverFinish` called.
    void reportFinish() { hasFinished_ = true; }

private:
    bool hasFinished_ = false;
    Node* owner_;
};

}  // namespace s3d::detail
