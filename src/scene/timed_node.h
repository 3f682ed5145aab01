#pragma once

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d::detail {

class Clocks;

/// The part of a node that `Scene::update` moves through time: a model's clips, a skeleton's, or a sprite's frames.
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

    /// What `poseAhead` would cost now, in the time of one joint of a 3D model; 0 if there is nothing to do.
    [[nodiscard]] virtual std::size_t posingCost() const { return 0; }
    /// Computes what drawing will ask for. Different nodes may do so on different threads.
    virtual void poseAhead() {}

    std::uint32_t rosterSlot = noIndex;

private:
    Node* owner_;
};

}  // namespace s3d::detail
