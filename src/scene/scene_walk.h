#pragma once

#include "scene/child_list.h"
#include "scene/draw_cache.h"
#include "scene/frame_writer.h"
#include "scene/node_kind.h"

namespace s3d::detail {

/// Goes through a tree in drawing order, skips what the view cannot see, and has the other nodes draw themselves. The
/// walk runs no user code, recurses only in `drawInOrder`, and keeps its memory between frames.
class SceneWalk {
public:
    explicit SceneWalk(FrameWriter& writer) : writer_(&writer) {}

    /// Walks a scene or a camera, without the 2D layers below it. Subtrees that lie outside `volumes` are skipped
    /// whole.
    void walkWorld(Node& top, const CullVolumeSet& volumes);
    /// Walks a 2D layer, without the layers nested in it.
    void walkLayer(Node& layer);
    /// Walks all visible nodes from `top` down, layers included, as if no node were transparent. See
    /// `FramePlanner::planPrewarm`.
    void walkForPrewarm(Node& top);

    /// Draws a child for a node that places children between its own draws. The child's subtree is sorted with that
    /// node, and uses `blendFunc` in place of the normal blend function. `parentColor` is that node's displayed colour.
    void drawInOrder(Node& child, const glm::vec4& parentColor, BlendFunc blendFunc);
    /// True within `walkForPrewarm`. A node that shows nothing at present should then still name its textures.
    [[nodiscard]] bool isPrewarm() const { return isPrewarm_; }

private:
    /// A node whose children are being walked.
    struct Parent {
        // With a constructor of its own, a new entry is not first filled with zeros.
        Parent() {}  // NOLINT(modernize-use-equals-default)

        Node* node = nullptr;
        const Affine* world = nullptr;
        glm::vec4 color{1};
        glm::vec4 passedOn{1};
        Siblings children;
        DrawCache* drawCache = nullptr;  // Null if the children are drawn without a cache.
        std::size_t next = 0;
        std::size_t behind = 0;  // The number of `children` that are drawn before the node itself.
        bool isDrawn = false;
        // True if the node has turned the depth test on, as a model or a depth-sharing node in a 2D layer does.
        bool ownsDepth = false;
        // True if the subtree lies wholly within a cull volume, so that nothing below needs testing.
        bool isFullyInside = false;
        DrawScope outerScope;
        DrawScope ownScope;
        DrawScope childScope;
    };

    void start(const CullVolumeSet* volumes, bool isPrewarm);
    void walkFrom(Node& top, const glm::vec4& inheritedColor);
    /// Draws a plain leaf immediately, and pushes any other visible node on the stack.
    void enter(Node& node, NodeTraits traits, const glm::vec4& inheritedColor);
    /// Fills in the entry's three scopes, and makes that of its children current.
    void openScopes(Parent& entry, NodeTraits traits);
    /// Fills in which children the entry visits, and their draw cache.
    void selectChildren(Parent& entry);
    void drawLeaf(Node& node, const DrawContext& context);
    /// The index of the style that a node's children inherit, given the index of its own.
    [[nodiscard]] std::uint32_t styleBelow(const Node& node, std::uint32_t ownStyle);
    /// The children that may lie within the cull volumes. The node must have a spatial index.
    [[nodiscard]] Siblings childrenInVolumes(Node& node, const Affine& world);
    /// The draw cache of a node with a spatial index. Null if the children inherit state that a cached draw does not
    /// hold.
    [[nodiscard]] DrawCache* drawCacheFor(Node& node, const Affine& world, const glm::vec4& inheritedColor);
    /// Continues with the node on top of the stack, until a child has been pushed, or the node has been drawn or
    /// popped.
    void resume();
    void leave();

    FrameWriter* writer_;
    const CullVolumeSet* volumes_ = nullptr;  // Null if no subtree is skipped.
    bool isPrewarm_ = false;
    int nestedWalks_ = 0;
    std::vector<Parent> parents_;
};

}  // namespace s3d::detail
