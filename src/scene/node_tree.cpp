#include "scene/node_tree.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "scene/extents.h"
#include "scene/node_extras.h"
#include "scene/scene_state.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

bool hasChildren(const Node& node) {
    return NodeAccess::flags(node).hasChildren;
}

bool isWithin(const Node& node, const Node& top) {
    const Node* at = &node;
    while (at != nullptr && at != &top) at = at->parent();
    return at != nullptr;
}

/// Visits a subtree breadth first. `visit` must not edit the tree.
template <typename Visitor>
void forEachInSubtree(Node& top, Visitor visit) {
    if (!hasChildren(top)) return visit(top);
    std::vector<Node*> nodes{&top};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        visit(*nodes[i]);
        for (const std::shared_ptr<Node>& child : nodes[i]->children()) nodes.push_back(child.get());
    }
}

/// Returns references to all nodes of a subtree. A hook may remove any node, so the nodes whose hooks are still due
/// must be kept alive.
std::vector<std::shared_ptr<Node>> holdSubtree(Node& top) {
    std::vector<std::shared_ptr<Node>> held;
    // The aliasing constructor also works for a scene that no `shared_ptr` owns.
    forEachInSubtree(top, [&held](Node& node) { held.emplace_back(node.weak_from_this().lock(), &node); });
    return held;
}

void enterNode(Node& node) {
    auto& flags = NodeAccess::flags(node);
    if (node.scene() == nullptr || flags.entered) return;
    flags.entered = true;
    flags.dueToExit = false;
    NodeAccess::onEnter(node);
}

/// Returns false if the node had not entered.
bool exitNode(Node& node) {
    if (!NodeAccess::flags(node).entered) return false;
    NodeAccess::flags(node).entered = false;
    NodeAccess::onExit(node);
    return true;
}

/// The caller must hold a reference to `top`.
void runEnterHooks(Node& top) {
    if (!hasChildren(top)) return enterNode(top);
    for (const std::shared_ptr<Node>& node : holdSubtree(top)) enterNode(*node);
}

/// Stops early if a hook gives `top` another parent. The caller must hold a reference to `top`.
void runExitHooks(Node& top) {
    const Node* const above = nodeAbove(top);
    // Repeat whenever a hook has run, since the hook may have added nodes, which have entered and must exit too.
    for (bool again = top.scene() != nullptr; again && nodeAbove(top) == above;) {
        if (!hasChildren(top)) {
            again = exitNode(top);
            continue;
        }
        again = false;
        const std::vector<std::shared_ptr<Node>> held = holdSubtree(top);
        // If a hook moves a node elsewhere, the node enters there, which clears this flag.
        for (const std::shared_ptr<Node>& node : held) NodeAccess::flags(*node).dueToExit = true;
        for (auto node = held.rbegin(); node != held.rend() && nodeAbove(top) == above; ++node) {
            if (NodeAccess::flags(**node).dueToExit && exitNode(**node)) again = true;
        }
    }
}

void registerSubtree(Node& top, Scene& scene) {
    SceneState& state = SceneState::of(scene);
    forEachInSubtree(top, [&](Node& node) {
        NodeAccess::setScene(node, &scene);
        if (NodeExtras* extras = NodeAccess::extras(node).get()) {
            if (extras->updating) state.updating.add(node, extras->updateSlot);
            if (extras->actions && !extras->actions->isIdle())
                state.acting.add(*extras->actions, extras->actions->slot);
            if (extras->parentState) extras->parentState->timeScaleRevision = 0;
        }
        NodeAccess::joinScene(node, state);
    });
}

void unregisterSubtree(Node& top) {
    if (top.scene() == nullptr) return;
    SceneState& state = SceneState::of(*top.scene());
    forEachInSubtree(top, [&state](Node& node) {
        if (NodeExtras* extras = NodeAccess::extras(node).get()) {
            state.updating.remove(extras->updateSlot);
            if (extras->actions) state.acting.remove(extras->actions->slot);
        }
        NodeAccess::leaveScene(node, state);
        NodeAccess::setScene(node, nullptr);
    });
}

std::vector<std::shared_ptr<Camera>> holdFreeCameras(const Scene& scene) {
    std::vector<std::shared_ptr<Camera>> held;
    SceneState::of(scene).forEachFreeCamera(scene, [&held](const auto& camera) { held.push_back(camera); });
    return held;
}

bool isCameraOf(const Scene& scene, const Camera& camera) {
    return std::ranges::count(SceneState::of(scene).cameras, &camera, &std::shared_ptr<Camera>::get) > 0;
}

void dismissCamera(Scene& scene, Node& camera) {
    const auto isHosted = [&] { return camera.parent() == nullptr && camera.scene() == &scene; };
    if (isHosted()) runExitHooks(camera);
    if (!isHosted()) return;
    unregisterSubtree(camera);
    dropWorldTransform(camera);
}

}  // namespace

void adoptNode(Node& parent, std::shared_ptr<Node> child) {
    if (!child) throw std::invalid_argument("addChild: the child is null");
    if (child->scene() == child.get()) throw std::invalid_argument("addChild: a scene cannot be a child");
    const std::shared_ptr<Node> keepParent = parent.weak_from_this().lock();
    const auto checkForCycle = [&] {
        const bool couldHoldIt = hasChildren(*child) || child.get() == &parent;
        if (couldHoldIt && isWithin(parent, *child)) throw std::invalid_argument("addChild: the tree would be a loop");
    };
    checkForCycle();
    // A loop, because the child's exit hooks may hand it to yet another parent.
    while (nodeAbove(*child) != nullptr) {
        if (child->parent() != nullptr) {
            removeNode(*child->parent(), *child);
        } else {
            dismissCamera(*child->scene(), *child);
        }
    }
    checkForCycle();

    parentStateOf(parent).children.add(child);
    NodeAccess::flags(parent).hasChildren = true;
    NodeAccess::setParent(*child, &parent);
    dropWorldTransform(*child);
    noteArrival(*child);
    if (parent.scene() == nullptr) return;
    registerSubtree(*child, *parent.scene());
    runEnterHooks(*child);
}

void removeNode(Node& parent, Node& child) {
    if (child.parent() != &parent) return;
    const std::shared_ptr<Node> keepChild = child.shared_from_this();
    const std::shared_ptr<Node> keepParent = parent.weak_from_this().lock();
    runExitHooks(child);
    if (child.parent() != &parent) return;

    noteDeparture(child);
    detachWorldTransform(child);
    ChildList& children = parentStateOf(parent).children;
    children.remove(child);
    NodeAccess::flags(parent).hasChildren = children.size() > 0;
    NodeAccess::setParent(child, nullptr);
    unregisterSubtree(child);
}

void removeAllNodes(Node& parent) {
    const std::shared_ptr<Node> keepParent = parent.weak_from_this().lock();
    while (hasChildren(parent)) removeNode(parent, parentStateOf(parent).children.back());
}

void releaseChildren(Node& parent) {
    if (!hasChildren(parent)) return;
    dropWorldTransform(parent);
    std::vector<std::shared_ptr<Node>> orphans = parentStateOf(parent).children.release();
    NodeAccess::flags(parent).hasChildren = false;
    std::erase(orphans, nullptr);
    std::ranges::reverse(orphans);
    for (const std::shared_ptr<Node>& child : orphans) {
        NodeAccess::setParent(*child, nullptr);
        NodeAccess::flags(*child).isWatched = NodeAccess::flags(*child).isInDrawCache = false;
        if (NodeExtras* extras = NodeAccess::extras(*child).get()) {
            extras->isListedAsCached = false;
            extras->indexEntry = {};
        }
    }
    if (std::vector<std::shared_ptr<Node>>* outer = extrasOf(parent).orphans) {
        outer->insert(outer->end(), std::move_iterator(orphans.begin()), std::move_iterator(orphans.end()));
        return;
    }
    while (!orphans.empty()) {
        const std::shared_ptr<Node> next = std::move(orphans.back());
        orphans.pop_back();
        if (next.use_count() == 1 && hasChildren(*next)) extrasOf(*next).orphans = &orphans;
    }
}

void becomeRoot(Scene& scene) {
    NodeAccess::setScene(scene, &scene);
}

void emptyScene(Scene& scene) {
    // A loop, because exit hooks may add children and cameras.
    do {
        removeAllNodes(scene);
        for (const std::shared_ptr<Camera>& camera : holdFreeCameras(scene)) dismissCamera(scene, *camera);
    } while (hasChildren(scene) || !holdFreeCameras(scene).empty());
}

void hostCamera(Scene& scene, Camera& camera) {
    if (camera.parent() != nullptr || camera.scene() == &scene) return;
    const std::shared_ptr<Node> keepCamera = camera.shared_from_this();
    if (camera.scene() != nullptr) dismissCamera(*camera.scene(), camera);
    if (nodeAbove(camera) != nullptr || !isCameraOf(scene, camera)) return;
    dropWorldTransform(camera);
    registerSubtree(camera, scene);
    runEnterHooks(camera);
}

void dismissUnusedCamera(Scene& scene, Camera& camera) {
    if (!isCameraOf(scene, camera)) dismissCamera(scene, camera);
}

void enterScene(Scene& scene) {
    enterNode(scene);
    SceneState& state = SceneState::of(scene);
    if (!state.closed) return;
    state.closed = false;
    runEnterHooks(scene);
    for (const std::shared_ptr<Camera>& camera : holdFreeCameras(scene)) runEnterHooks(*camera);
}

void exitScene(Scene& scene) {
    exitNode(scene);
}

void closeScene(Scene& scene) {
    const std::shared_ptr<Node> keepScene = scene.weak_from_this().lock();
    SceneState::of(scene).closed = true;
    for (const std::shared_ptr<Camera>& camera : holdFreeCameras(scene)) runExitHooks(*camera);
    runExitHooks(scene);
}

}  // namespace s3d::detail
