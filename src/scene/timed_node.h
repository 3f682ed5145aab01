#pragma once

#include <utility>

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d::detail {

class Clocks;

/// The part of a node that `Scene::update` moves through time: clips, a sprite's frames, particles or a trail.
class TimedNode {
public:
    explicit TimedNode(Node& owner) : owner_(&owner) {}
    virtual ~TimedNode() = default;
    TimedNode(const TimedNode&) = delete;
    TimedNode& operator=(const TimedNode&) = delete;

    [[nodiscard]] Node& owner() const { return *owner_; }

    /// It runs no user code.
    virtual void advance(double seconds) = 0;
    /// Null if it has no events to deliver, ever.
    [[nodiscard]] virtual Clocks* eventSource() { return nullptr; }
    /// True once after `reportFinish`.
    [[nodiscard]] bool takeFinish() { return std::exchange(hasFinished_, false); }
    /// Runs the user's callback for a finish, once all of the same stage have advanced.
    virtual void deliverFinish() {}

    /// What `poseAhead` would cost now, in the time of one joint of a 3D model; 0 if there is nothing to do.
    [[nodiscard]] virtual std::size_t posingCost() const { return 0; }
    /// Computes what drawing will ask for. Different nodes may do so on different threads.
    virtual void poseAhead() {}

    std::uint32_t registrySlot = noIndex;

protected:
    /// For `advance`, to have `deliverFinish` called.
    void reportFinish() { hasFinished_ = true; }

private:
    bool hasFinished_ = false;
    Node* owner_;
};

}  // namespace s3d::detail
