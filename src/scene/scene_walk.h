#pragma once

#include "scene/child_list.h"
#include "scene/draw_cache.h"
#include "scene/frame_writer.h"
#include "scene/node_kind.h"

namespace s3d::detail {

/// Goes through a tree in drawing order, skips what the view cannot see, and has the other nodes draw themselves. It
/// runs no user code, does not recurse, and keeps its memory between frames.
class SceneWalk {
public:
    explicit SceneWalk(FrameWriter& writer) : writer_(&writer) {}

    /// A scene or a camera, without the 2D layers below it. Subtrees that lie outside `volumes` are skipped whole.
    void walkWorld(Node& top, const CullVolumeSet& volumes);
    /// Without the layers within it.
    void walkLayer(Node& layer);
    /// All that is visible from `top` down, layers included, as if no node were transparent.
    void walkForPrewarm(Node& top);

    /// For a node that draws a child between its own pieces. All below the child is sorted with that node, and takes
    /// `blendFunc` in place of the normal one. `parentColor` is the node's displayed colour.
    void drawInOrder(Node& child, const glm::vec4& parentColor, BlendFunc blendFunc);
    /// True while what is transparent now is to be drawn too.
    [[nodiscard]] bool isPrewarm() const { return isPrewarm_; }

private:
    /// A node whose children are being walked.
    struct Parent {
        Node* node;
        const Affine* world;
        glm::vec4 color;
        glm::vec4 passedOn;
        Siblings children;
        DrawCache* drawCache;  // Null if the children are drawn without one.
        std::size_t next;
        std::size_t behind;  // So many of `children` come before the node itself.
        bool isDrawn;
        bool ownsDepth;      // It is a model in a 2D layer, or shares its depth there.
        bool isFullyInside;  // Wholly, so that no subtree below it can be skipped.
        DrawScope outerScope;
        DrawScope ownScope;
        DrawScope childScope;
    };

    void start(const CullVolumeSet* volumes, bool isPrewarm);
    void walkFrom(Node& top, const glm::vec4& inheritedColor);
    /// Draws a node without children, and else pushes it on the stack.
    void enter(Node& node, NodeTraits traits, const glm::vec4& inheritedColor);
    void drawLeaf(Node& node, const DrawContext& context);
    /// The index of the style that a node's children inherit, given the index of its own.
    [[nodiscard]] std::uint32_t styleBelow(const Node& node, std::uint32_t ownStyle);
    /// Searches the node's spatial index, which it must have.
    [[nodiscard]] Siblings childrenInVolumes(Node& node, const Affine& world);
    /// For a node with a spatial index. Null if its children inherit something that a cached draw does not hold.
    [[nodiscard]] DrawCache* drawCacheFor(Node& node, const Affine& world, const glm::vec4& inheritedColor);
    /// Goes on with the top of the stack until it has pushed a child, or is done and popped.
    void resume();
    void leave();

    FrameWriter* writer_;
    const CullVolumeSet* volumes_ = nullptr;  // Null if no subtree is skipped.
    bool isPrewarm_ = false;
    int nestedWalks_ = 0;
    std::vector<Parent> parents_;
};

}  // namespace s3d::detail
