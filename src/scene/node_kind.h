#pragma once

#include <sprite3d/scene/node.h>

// The types of the private virtual functions by which the library's own kinds of node take part in a frame.
namespace s3d::detail {

class FrameWriter;
class SceneWalk;

/// How the walk treats a node. They change only when the node gets another parent. They are bits so that they
/// come back in one register, since a frame asks each sprite.
struct NodeTraits {
    bool isLayer : 1 = false;
    bool isModel : 1 = false;        ///< In a 2D layer, it and its children get a depth test of their own.
    bool isFlat : 1 = false;         ///< In the world, it and its children are sorted as one.
    bool isSprite : 1 = false;       ///< It derives from `Sprite`.
    bool isMounted : 1 = false;      ///< It lies in `mountSpace`, and not in its parent's space.
    bool facesCamera : 1 = false;    ///< That space turns with the camera.
    bool drawnByParent : 1 = false;  ///< Its parent draws it, between its own pieces.
};

/// Bounds on what some nodes draw, which hold while their clips play and need no pose.
struct Extent {
    AABB box;
    std::uint32_t drawables = 0;  ///< How many models, sprites and labels that is.
    bool isBounded = true;        ///< If not, the box means nothing, and the nodes are never skipped.
    /// The box holds a billboard. That ignores its parents' rotation, so the box is right only under an even scale.
    bool needsEvenScale = false;

    void add(const Extent& other) {
        box.expand(other.box);
        drawables += other.drawables;
        isBounded = isBounded && other.isBounded;
        needsEvenScale = needsEvenScale || other.needsEvenScale;
    }

    [[nodiscard]] static Extent of(const AABB& box) { return {box, box.empty() ? 0U : 1U}; }
    [[nodiscard]] static Extent of(const Rect& rect) {
        const glm::vec2 end = rect.origin + rect.size;
        return of(AABB{{glm::min(rect.origin, end), 0}, {glm::max(rect.origin, end), 0}});
    }
    [[nodiscard]] static Extent unbounded() { return {{}, 0, false}; }
};

/// What a node gets to draw itself with.
struct DrawContext {
    FrameWriter& writer;
    SceneWalk& walk;  ///< For a node that draws children itself.
    const Affine& world;
    const glm::vec4& color;  ///< The displayed one.
};

}  // namespace s3d::detail
