#include "scene/pose_batch.h"

#include "scene/extents.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

/// Finding the transform of a mounted node would pose the model that it is attached to. The bounds of the highest such
/// model therefore stand for everything attached to it.
bool mayBeVisible(Node& node, const CullVolumeSet& volumes) {
    Node* carrier = &node;
    for (const Node* at = &node; at->parent() != nullptr && !traitsOf(*at).isLayer; at = at->parent()) {
        if (traitsOf(*at).isMounted) carrier = at->parent();
    }
    const Extent extent = extentOf(*carrier);
    const Affine& world = worldOf(*carrier);
    return !boundsHoldUnder(extent, world) || volumes.classify(extent.box, world) != Containment::Outside;
}

}  // namespace

std::size_t PoseBatch::run(SceneState& scene, const View& view, const CullVolumeSet& volumes) {
    if (!scene.workers || scene.workers->workerCount() == 0) return 0;
    const DrawSpace space = view.cameraMask ? DrawSpace::World : DrawSpace::InLayer;
    toPose_.clear();
    std::size_t totalCost = 0;
    scene.timed.forEach([&](TimedNode& timed) {
        const std::size_t cost = timed.posingCost();
        if (cost == 0 || drawSpaceOf(timed.owner(), view.cameraMask) != space || !mayBeVisible(timed.owner(), volumes))
            return;
        toPose_.push_back(&timed);
        totalCost += cost;
    });

    // Waking a worker takes about as long as posing this many joints.
    constexpr std::size_t costPerRange = 4096;
    if (totalCost <= 2 * costPerRange) return 0;
    const std::size_t grain = std::max<std::size_t>(toPose_.size() / (totalCost / costPerRange), 1);
    scene.workers->forEachRange(toPose_.size(), grain, [this](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) toPose_[i]->poseAhead();
    });
    return toPose_.size();
}

}  // namespace s3d::detail
