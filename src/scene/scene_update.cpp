#include "scene/scene_update.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "animation/clocks.h"
#include "scene/node_extras.h"

namespace s3d::detail {
namespace {

/// A product that is clamped to stay finite, since time scales multiply and an infinite step would never end.
double finiteProduct(double first, double second) {
    constexpr double largest = 1e150;
    return std::clamp(first * second, -largest, largest);
}

/// The time scale that marks a paused node. A `std::optional` would be returned through memory, which stalls each of
/// these calls.
constexpr double pausedTimeScale = std::numeric_limits<double>::quiet_NaN();

double combinedTimeScale(double above, const Node& node) {
    const NodeExtras* extras = NodeAccess::extras(node).get();
    if (extras == nullptr || std::isnan(above)) return above;
    return extras->paused ? pausedTimeScale : finiteProduct(above, extras->timeScale);
}

/// The product of the time scales from the root down to `parent`. Each parent caches its product, so that a long chain
/// takes linear time.
double worldTimeScaleOfParent(const Node& parent, std::uint64_t revision) {
    const Node* known = &parent;
    const Node* below = nullptr;
    for (; known != nullptr && parentStateOf(*known).timeScaleRevision != revision; known = nodeAbove(*known)) {
        extrasOf(*known).link = below;
        below = known;
    }
    double worldTimeScale = known == nullptr ? 1.0 : parentStateOf(*known).worldTimeScale;
    for (; below != nullptr; below = extrasOf(*below).link) {
        worldTimeScale = combinedTimeScale(worldTimeScale, *below);
        parentStateOf(*below).worldTimeScale = worldTimeScale;
        parentStateOf(*below).timeScaleRevision = revision;
    }
    return worldTimeScale;
}

/// The time step of one node, after the time scales of the node and its ancestors. Empty if the node is paused.
SPRITE3D_ALWAYS_INLINE std::optional<double> timeStepOf(const Node& node, const SceneState& scene, double seconds) {
    const Node* above = nodeAbove(node);
    const double worldTimeScale =
        combinedTimeScale(above == nullptr ? 1.0 : worldTimeScaleOfParent(*above, scene.timeScaleRevision), node);
    if (std::isnan(worldTimeScale)) return std::nullopt;
    return finiteProduct(seconds, worldTimeScale);
}

/// Prefetches the runs that follow `slot`, one level of pointers at each distance. An update of many actions would
/// otherwise wait for memory at each pointer.
SPRITE3D_ALWAYS_INLINE void prefetchActions(const Registry<ActionRuns>& registry, std::size_t slot) {
    constexpr std::size_t lead = 4;
    prefetch(registry.peek(slot + 6 * lead));
    if (const ActionRuns* runs = registry.peek(slot + 5 * lead)) {
        runs->prefetchList();
        prefetch<3>(&runs->node());
    }
    if (const ActionRuns* runs = registry.peek(slot + 4 * lead)) {
        runs->prefetchRun();
        prefetch<2>(&NodeAccess::extras(runs->node())->paused);
    }
    if (const ActionRuns* runs = registry.peek(slot + 3 * lead)) runs->prefetchStep();
    if (const ActionRuns* runs = registry.peek(slot + 2 * lead)) runs->prefetchParts(false);
    if (const ActionRuns* runs = registry.peek(slot + lead)) runs->prefetchParts(true);
}

void runActions(SceneState& scene, double seconds) {
    scene.acting.forEachWithSlot([&](ActionRuns& runs, std::size_t slot) {
        prefetchActions(scene.acting, slot);
        Node& node = runs.node();
        const std::optional step = timeStepOf(node, scene, seconds);
        if (!step) return;
        const std::shared_ptr<Node> keepNode = node.weak_from_this().lock();
        // An action cannot be undone, so time that runs backwards only pauses it.
        runs.advance(std::max(*step, 0.0));
        if (runs.isIdle() && node.scene() != nullptr) SceneState::of(*node.scene()).acting.remove(runs.slot);
    });
}

void advanceTimed(TimedNode& timed, SceneState& scene, double seconds) {
    if (const std::optional step = timeStepOf(timed.owner(), scene, seconds)) timed.advance(*step);
    if (timed.takeFinish()) scene.finished.emplace_back(timed.owner().weak_from_this(), &timed);
}

/// If a callback throws, the remaining callbacks are left for the next update.
void deliverFinishes(SceneState& scene) {
    for (auto& [owner, timed] : scene.finished) {
        const std::shared_ptr<Node> keepOwner = owner.lock();
        owner.reset();
        if (keepOwner) timed->deliverFinish();
    }
    scene.finished.clear();
}

SPRITE3D_ALWAYS_INLINE void prefetchTimed(const Registry<TimedNode>& registry, std::size_t slot) {
    constexpr std::size_t lead = 3;
    prefetch<6>(registry.peek(slot + 3 * lead));
    if (const TimedNode* timed = registry.peek(slot + 2 * lead)) prefetch<2>(&timed->owner());
    if (const TimedNode* timed = registry.peek(slot + lead)) prefetch<3>(NodeAccess::extras(timed->owner()).get());
}

void moveClocks(SceneState& scene, double seconds) {
    scene.withEvents.clear();
    scene.timed.forEachWithSlot([&](TimedNode& timed, std::size_t slot) {
        prefetchTimed(scene.timed, slot);
        advanceTimed(timed, scene, seconds);
        if (Clocks* clocks = timed.eventSource(); clocks != nullptr && clocks->hasEvents())
            scene.withEvents.emplace_back(timed.owner().weak_from_this(), clocks);
    });
}

void deliverEvents(SceneState& scene) {
    for (const auto& [owner, clocks] : scene.withEvents) {
        if (const std::shared_ptr<Node> keepOwner = owner.lock()) clocks->deliverEvents();
    }
}

void runHooks(SceneState& scene, double seconds) {
    scene.updating.forEach([&](Node& node) {
        const std::optional step = timeStepOf(node, scene, seconds);
        if (!step) return;
        const std::shared_ptr<Node> keepNode = node.weak_from_this().lock();
        NodeAccess::onUpdate(node, *step);
    });
}

}  // namespace

void advanceScene(SceneState& scene, double seconds) {
    runActions(scene, seconds);
    moveClocks(scene, seconds);
    deliverEvents(scene);
    deliverFinishes(scene);
    runHooks(scene, seconds);
    scene.effects.forEach([&](TimedNode& effect) { advanceTimed(effect, scene, seconds); });
    deliverFinishes(scene);
}

}  // namespace s3d::detail
