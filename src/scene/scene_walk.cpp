#include "scene/scene_walk.h"

#include <stdexcept>

#include "scene/extents.h"
#include "scene/node_extras.h"
#include "scene/node_style.h"
#include "scene/sprite_quads.h"
#include "scene/subtree_prefetch.h"
#include "scene/transforms.h"

namespace s3d::detail {
namespace {

/// The colour that a node passes on to its children, given its displayed colour.
glm::vec4 cascadeFrom(const Node& node, const glm::vec4& color) {
    const auto flags = NodeAccess::flags(node);
    return {flags.cascadesColor ? glm::vec3(color) : glm::vec3(1), flags.cascadesOpacity ? color.a : 1};
}

}  // namespace

void SceneWalk::start(const CullVolumeSet* volumes, bool isPrewarm) {
    parents_.clear();
    nestedWalks_ = 0;
    volumes_ = volumes;
    isPrewarm_ = isPrewarm;
}

void SceneWalk::walkWorld(Node& top, const CullVolumeSet& volumes) {
    start(&volumes, false);
    walkFrom(top, glm::vec4(1));
}

void SceneWalk::walkLayer(Node& layer) {
    start(nullptr, false);
    walkFrom(layer, cascadeFrom(*layer.parent(), layer.parent()->displayedColor()));
}

void SceneWalk::walkForPrewarm(Node& top) {
    start(nullptr, true);
    walkFrom(top, glm::vec4(1));
}

void SceneWalk::drawInOrder(Node& child, const glm::vec4& parentColor, BlendFunc blendFunc) {
    // This is the only place where the walk recurses, so the depth is limited here.
    constexpr int mostNestedWalks = 100;
    ++nestedWalks_;
    if (nestedWalks_ > mostNestedWalks)
        throw std::length_error("a scene cannot be drawn with Spine sprites more than 100 deep in each other's slots");
    const DrawScope outer = writer_->scope();
    DrawScope inner = outer;
    inner.keepsOrder = outer.keepsOrder || writer_->hasDepth() || blendFunc != blend::normal;
    if (blendFunc != blend::normal) inner.blendFunc = blendFunc;
    inner.style = styleBelow(*child.parent(), outer.style);
    writer_->setScope(inner);
    walkFrom(child, cascadeFrom(*child.parent(), parentColor));
    writer_->setScope(outer);
    --nestedWalks_;
}

void SceneWalk::walkFrom(Node& top, const glm::vec4& inheritedColor) {
    const std::size_t outerParents = parents_.size();
    enter(top, NodeAccess::traits(top), inheritedColor);
    while (parents_.size() > outerParents) resume();
}

void SceneWalk::enter(Node& node, NodeTraits traits, const glm::vec4& inheritedColor) {
    if (!node.visible() || !isSeen(node, writer_->view().cameraMask)) return;
    const Affine& world = worldOf(node);
    auto color = std::bit_cast<glm::vec4>(load(inheritedColor) * load(NodeAccess::color(node)));
    if (isPrewarm_) color.a = 1;
    const auto& flags = NodeAccess::flags(node);
    const bool hasChildren = flags.hasChildren;
    const bool ownsDepth = (traits.isModel || flags.sharesDepth) && !writer_->hasDepth();
    if (!hasChildren && !ownsDepth && !flags.outlined) return drawLeaf(node, {*writer_, *this, world, color});

    bool isFullyInside = !parents_.empty() && parents_.back().isFullyInside;
    if (volumes_ != nullptr && hasChildren && !isFullyInside) {
        const Extent extent = extentOf(node);
        const Containment containment =
            boundsHoldUnder(extent, world) ? volumes_->classify(extent.box, world) : Containment::Partly;
        if (containment == Containment::Outside) return writer_->countCulled(extent.drawables);
        isFullyInside = containment == Containment::Inside;
    }
    if (ownsDepth) writer_->setHasDepth(true);

    // The entry is filled in place, since copying a temporary would stall on its many small stores.
    Parent& entry = parents_.emplace_back();
    entry.node = &node;
    entry.world = &world;
    entry.color = color;
    entry.passedOn = cascadeFrom(node, color);
    entry.ownsDepth = ownsDepth;
    entry.isFullyInside = isFullyInside;
    openScopes(entry, traits);
    selectChildren(entry);
}

void SceneWalk::openScopes(Parent& entry, NodeTraits traits) {
    const Node& node = *entry.node;
    entry.outerScope = entry.ownScope = entry.childScope = writer_->scope();
    if (traits.isFlat && writer_->hasDepth() && !entry.outerScope.groupDepth) {
        const glm::vec3 anchor = entry.world->transformPoint({node.anchorPoint() * node.contentSize(), 0});
        entry.ownScope.groupDepth = entry.childScope.groupDepth = writer_->depthOf(anchor);
    }
    if (NodeAccess::flags(node).hasStyle)
        entry.ownScope.style = writer_->addStyle(writer_->style().with(styleOf(node)));
    if (entry.ownScope.style != 0) entry.childScope.style = styleBelow(node, entry.ownScope.style);
    if (node.clipsChildren()) entry.childScope.clip = writer_->addClip(*entry.world, node.contentSize());
    writer_->setScope(entry.childScope);
}

void SceneWalk::selectChildren(Parent& entry) {
    Node& node = *entry.node;
    if (!NodeAccess::flags(node).hasChildren) return;
    ParentState& state = parentStateOf(node);
    const bool isIndexed = volumes_ != nullptr && state.index != nullptr;
    entry.children =
        isIndexed && !entry.isFullyInside ? childrenInVolumes(node, *entry.world) : Siblings(state.children.inOrder());
    const std::size_t allBehind = state.children.countBehind();
    while (entry.behind < entry.children.size() && entry.children.indexInParent(entry.behind) < allBehind)
        ++entry.behind;
    if (isIndexed) entry.drawCache = drawCacheFor(node, *entry.world, entry.passedOn);
}

void SceneWalk::drawLeaf(Node& node, const DrawContext& context) {
    if (!NodeAccess::flags(node).hasStyle) return NodeAccess::addToFrame(node, context);
    const DrawScope outer = writer_->scope();
    DrawScope own = outer;
    own.style = writer_->addStyle(writer_->style().with(styleOf(node)));
    writer_->setScope(own);
    NodeAccess::addToFrame(node, context);
    writer_->setScope(outer);
}

std::uint32_t SceneWalk::styleBelow(const Node& node, std::uint32_t ownStyle) {
    if (ownStyle == 0) return 0;
    return writer_->addStyle(writer_->styleAt(ownStyle).passedOn(NodeAccess::flags(node).cascadesColor));
}

Siblings SceneWalk::childrenInVolumes(Node& node, const Affine& world) {
    const CullVolumeSet local = volumes_->inSpace(world);
    const auto classify = [&local](const AABB& box) { return local.classify(CenteredBox::of(box)); };
    std::size_t skipped = 0;
    const Siblings found = childrenWithin(*indexOfChildren(node), childListOf(node), world, classify, skipped);
    writer_->countCulled(skipped);
    return found;
}

DrawCache* SceneWalk::drawCacheFor(Node& node, const Affine& world, const glm::vec4& inheritedColor) {
    ParentState& parentState = parentStateOf(node);
    const DrawScope& scope = writer_->scope();
    if (scope.clip != 0 || scope.style != 0 || scope.keepsOrder || writer_->view().mirrored) return nullptr;
    if (!parentState.drawCache) parentState.drawCache = std::make_unique<DrawCache>(world, inheritedColor);
    // The index's box bounds the static children, and the extent counts as bounded only if no child is dynamic.
    const Extent extent = parentState.index->extent();
    const bool isAllInView =
        boundsHoldUnder(extent, world) && writer_->view().volume.classify(extent.box, world) == Containment::Inside;
    return parentState.drawCache->begin(parentState.children, world, inheritedColor, isAllInView)
               ? parentState.drawCache.get()
               : nullptr;
}

void SceneWalk::resume() {
    // The top entry is used by index and by copies, because a node that draws its own children may reallocate the
    // stack.
    const std::size_t top = parents_.size() - 1;
    const Siblings children = parents_[top].children;
    const glm::vec4 passedOn = parents_[top].passedOn;
    const std::size_t end = parents_[top].isDrawn ? children.size() : parents_[top].behind;
    DrawCache* const cache = parents_[top].drawCache;
    ChildList* const list = cache == nullptr ? nullptr : &childListOf(*parents_[top].node);
    for (std::size_t i = parents_[top].next; i < end;) {
        if (cache != nullptr) i = cache->drawCached(*list, children, i, end, *writer_);
        if (i == end) break;
        children.prefetchNode(i + 3 * prefetchedSiblings);
        Node& child = children[i];
        const NodeTraits traits = NodeAccess::traits(child);
        if (!isPrewarm_ && isLeafSprite(child, traits)) {
            i = addLeafSprites({children, i, end, *parents_[top].world, passedOn}, *writer_);
            continue;
        }
        if (i % prefetchedSiblings == 0 && i + prefetchedSiblings < end) prefetchSubtrees(children, i);
        ++i;
        parents_[top].next = i;
        if (cache != nullptr && traits.isModel) cache->offer(*list, child, *writer_);
        if (!traits.drawnByParent && (!traits.isLayer || isPrewarm_)) enter(child, traits, passedOn);
        if (parents_.size() > top + 1) return;
    }
    parents_[top].next = end;
    if (parents_[top].isDrawn) return leave();

    parents_[top].isDrawn = true;
    const glm::vec4 color = parents_[top].color;
    writer_->setScope(parents_[top].ownScope);
    NodeAccess::addToFrame(*parents_[top].node, {*writer_, *this, *parents_[top].world, color});
    writer_->setScope(parents_[top].childScope);
}

void SceneWalk::leave() {
    const Parent& done = parents_.back();
    writer_->setScope(done.outerScope);
    if (done.node->outlined()) traceOutline(*done.node, writer_->view(), writer_->outlines());
    if (done.ownsDepth) writer_->setHasDepth(false);
    parents_.pop_back();
}

}  // namespace s3d::detail
