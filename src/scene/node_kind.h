#pragma once

#include <sprite3d/scene/node.h>

// The types used by the private virtual functions of `Node`, through which the library's own node types take part in a
// frame.
namespace s3d::detail {

class FrameWriter;
class SceneWalk;

/// Flags that tell `SceneWalk` how to treat a node. They change only when the node gets another parent. They are bit
/// fields so that they are returned in one register, since a frame asks every sprite for them.
struct NodeTraits {
    bool isLayer : 1 = false;
    bool isModel : 1 = false;        ///< In a 2D layer, the node and its children get a depth buffer of their own.
    bool isFlat : 1 = false;         ///< In the world, the node and its children are sorted as one unit.
    bool isSprite : 1 = false;       ///< The node derives from `Sprite`.
    bool isMounted : 1 = false;      ///< The node's transform applies in `mountSpace`, and not in its parent's space.
    bool facesCamera : 1 = false;    ///< The node's mount space turns with the camera.
    bool drawnByParent : 1 = false;  ///< The parent draws the node itself, between its own slots.
};

/// Conservative bounds on what some nodes draw. They hold at any time of the playing clips, and need no pose.
struct Extent {
    AABB box;
    std::uint32_t drawables = 0;  ///< The number of drawing nodes within the box, for the count of culled nodes.
    bool isBounded = true;        ///< If false, the box is meaningless and the nodes are never skipped.
    /// True if the box bounds a billboard. A billboard ignores its ancestors' rotation, so the box is right only under
    /// a uniform scale.
    bool needsUniformScale = false;

    void add(const Extent& other) {
        box.expand(other.box);
        drawables += other.drawables;
        isBounded = isBounded && other.isBounded;
        needsUniformScale = needsUniformScale || other.needsUniformScale;
    }

    [[nodiscard]] static Extent of(const AABB& box) { return {box, box.empty() ? 0U : 1U}; }
    [[nodiscard]] static Extent of(const Rect& rect) {
        const glm::vec2 end = rect.origin + rect.size;
        return of(AABB{{glm::min(rect.origin, end), 0}, {glm::max(rect.origin, end), 0}});
    }
    [[nodiscard]] static Extent unbounded() { return {{}, 0, false}; }
};

/// The arguments of `Node::addToFrame`.
struct DrawContext {
    FrameWriter& writer;
    SceneWalk& walk;  ///< For a node that draws children itself.
    const Affine& world;
    const glm::vec4& color;  ///< The node's displayed colour with straight alpha, which includes what it inherits.
};

}  // namespace s3d::detail
