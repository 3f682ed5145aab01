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

    void addQuad(const Quad& quad, QuadState state) {
        if (hasDepth_) {
            addQuadWithDepth(quad, state);
            return;
        }
        const glm::vec2 reach = glm::abs(glm::vec2(quad.across)) + glm::abs(glm::vec2(quad.up)) + size_;
        const glm::vec2 offCenter = glm::abs(glm::vec2(2.0f * quad.origin + quad.across + quad.up) - size_);
        if (!(offCenter.x <= reach.x && offCenter.y <= reach.y)) {
            ++list_.culled;
            return;
        }
        if (list_.commands.size() == firstCommand_ || list_.commands.back().quadState != state) startQuads(state, 0);
        ++list_.commands.back().count;
        list_.quads.push_back(quad);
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
    void addQuadWithDepth(const Quad& quad, QuadState state);
    void startQuads(QuadState state, float depth);
    /// Closes the current pass, and drops it if it is empty.
    void endPass();

    DrawList list_;
    View view_;
    glm::vec2 size_{0};
    bool hasDepth_ = true;
    std::size_t firstCommand_ = 0;  // Of the current pass, as is the next.
    std::size_t firstSolidMesh_ = 0;
    std::vector<PendingLayer> layers_;
    std::vector<ModelInstance*> toPose_;
};

}  // namespace s3d::detail
