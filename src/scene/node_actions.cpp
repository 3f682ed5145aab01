// The members of `Node` for actions and timers. A timer runs as an action does, under another `RunKind`.

#include "scene/node_extras.h"
#include "scene/scene_state.h"

namespace s3d {
namespace {

using detail::ActionRuns;
using detail::RunKind;

std::uint64_t startRun(Node& node, const Action& action, RunKind kind) {
    std::unique_ptr<ActionRuns>& runs = detail::extrasOf(node).actions;
    if (!runs) runs = std::make_unique<ActionRuns>(node);
    if (node.scene() != nullptr) detail::SceneState::of(*node.scene()).acting.add(*runs, runs->slot);
    return runs->start(action, kind);
}

/// Null if the node has never run an action or a timer.
ActionRuns* runsOf(const Node& node) {
    const detail::NodeExtras* extras = detail::NodeAccess::extras(node).get();
    return extras == nullptr ? nullptr : extras->actions.get();
}

void stopRuns(Node& node, RunKind kind, std::optional<std::uint64_t> id) {
    // A callback that is destroyed with its run may be the node's last owner.
    const std::shared_ptr<Node> keepNode = node.weak_from_this().lock();
    if (ActionRuns* runs = runsOf(node)) runs->stop(kind, id);
}

bool hasRun(const Node& node, RunKind kind, std::optional<std::uint64_t> id) {
    const ActionRuns* runs = runsOf(node);
    return runs != nullptr && runs->isRunning(kind, id);
}

Action callAfter(double seconds, std::function<void()> callback) {
    return actions::sequence({actions::delay(seconds), actions::call(std::move(callback))});
}

}  // namespace

ActionId Node::runAction(const Action& action) {
    return ActionId{startRun(*this, action, RunKind::Action)};
}

void Node::stopAction(ActionId id) {
    stopRuns(*this, RunKind::Action, static_cast<std::uint64_t>(id));
}

void Node::stopAllActions() {
    stopRuns(*this, RunKind::Action, std::nullopt);
}

bool Node::isRunning(ActionId id) const {
    return hasRun(*this, RunKind::Action, static_cast<std::uint64_t>(id));
}

bool Node::hasActions() const {
    return hasRun(*this, RunKind::Action, std::nullopt);
}

TimerId Node::schedule(double interval, std::function<void()> callback) {
    return TimerId{startRun(*this, actions::repeatForever(callAfter(interval, std::move(callback))), RunKind::Timer)};
}

TimerId Node::scheduleOnce(double delay, std::function<void()> callback) {
    return TimerId{startRun(*this, callAfter(delay, std::move(callback)), RunKind::Timer)};
}

void Node::unschedule(TimerId id) {
    stopRuns(*this, RunKind::Timer, static_cast<std::uint64_t>(id));
}

void Node::unscheduleAll() {
    stopRuns(*this, RunKind::Timer, std::nullopt);
}

bool Node::isScheduled(TimerId id) const {
    return hasRun(*this, RunKind::Timer, static_cast<std::uint64_t>(id));
}

}  // namespace s3d
