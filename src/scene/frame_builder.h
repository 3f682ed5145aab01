#pragma once

#include <sprite3d/core/frustum.h>

#include "scene/draw_list.h"
#include "scene/node_tree.h"

namespace s3d::detail {

class LayerNode;

/// Walks a scene and fills a `DrawList`. It needs no GL, runs no user code, and keeps its memory between frames.
class FrameBuilder {
public:
    /// For a picture of `size` pixels. The list is valid until the next call.
    const DrawList& build(Scene& scene, glm::vec2 size);

    // For the nodes that are being visited.

    [[nodiscard]] DrawList& list() { return list_; }
    [[nodiscard]] const Frustum& frustum() const { return view_.frustum; }
    [[nodiscard]] bool viewIsMirrored() const { return view_.mirrored; }
    [[nodiscard]] float depthOf(glm::vec3 point) const { return glm::dot(view_.depthAxis, glm::vec4(point, 1)); }

    void addLight(const LightData& light);

    /// A rectangle of `size` from the origin of `world`. `uv` is its left, bottom, right and top.
    void addQuad(const Affine& world, glm::vec2 size, const glm::vec4& uv, const glm::vec4& color, QuadState state) {
        // Each is (across, up, 0, origin) along one axis.
        const Float4 scale{size.x, size.y, 0, 1};
        const Float4 x = load(world.rows[0]) * scale;
        const Float4 y = load(world.rows[1]) * scale;
        const Float4 z = load(world.rows[2]) * scale;
        if (!(hasDepth_ ? startQuadWithDepth(x, y, z, state) : startQuad(x, y, state))) {
            ++list_.culled;
            return;
        }
        ++list_.commands.back().count;
        Quad& quad = list_.quads.emplace_back();
        quad.origin = {x[3], y[3], z[3]};
        quad.across = {x[0], y[0], z[0]};
        quad.up = {x[1], y[1], z[1]};
        quad.uv = uv;
        quad.color = pack(color);
    }

private:
    struct View {
        glm::mat4 viewProjection{1};
        Frustum frustum{viewProjection};
        glm::vec4 depthAxis{0};
        bool mirrored = false;
    };

    struct PendingLayer {
        LayerNode* node;
        glm::vec4 inheritedColor;
    };

    static View makeView(const glm::mat4& view, const glm::mat4& projection);

    void poseInBatch(SceneState& scene);
    void visit(Node& node, const glm::vec4& inheritedColor);
    void visitWithChildren(Node& node, const glm::vec4& color);
    void addLayers(Layer side);

    // Both return false for a quad that is out of view, and else see that the last command can take it.
    bool startQuadWithDepth(Float4 x, Float4 y, Float4 z, QuadState state);
    bool startQuad(Float4 x, Float4 y, QuadState state) {
        const auto overlaps = [](Float4 axis, float extent) {
            return std::abs(axis[0] + axis[1] + (2 * axis[3] - extent)) <=
                   std::abs(axis[0]) + std::abs(axis[1]) + extent;
        };
        if (!overlaps(x, size_.x) || !overlaps(y, size_.y)) return false;
        if (list_.commands.size() == firstCommand_ || list_.commands.back().quadState != state) startQuads(state, 0);
        return true;
    }

    /// Neighbours mostly have one colour.
    Pixel pack(const glm::vec4& color) {
        if (std::bit_cast<std::array<std::uint64_t, 2>>(color) !=
            std::bit_cast<std::array<std::uint64_t, 2>>(lastColor_)) {
            lastColor_ = color;
            lastPixel_ = premultiplied(color);
        }
        return lastPixel_;
    }

    void startQuads(QuadState state, float depth);
    /// Closes the current pass, and drops it if it is empty.
    void endPass();

    DrawList list_;
    View view_;
    glm::vec2 size_{0};
    glm::vec4 lastColor_{0};
    Pixel lastPixel_{0};
    bool hasDepth_ = true;
    std::size_t firstCommand_ = 0;  // Of the current pass, as is the next.
    std::size_t firstSolidMesh_ = 0;
    std::vector<PendingLayer> layers_;
    std::vector<ModelInstance*> toPose_;
};

}  // namespace s3d::detail
