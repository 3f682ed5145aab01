#pragma once

#include "scene/draw_list.h"
#include "scene/outlines.h"
#include "scene/patches.h"
#include "scene/shadow_cascades.h"
#include "scene/view.h"

namespace s3d::detail {

[[nodiscard]] inline QuadState stateOf(const FlatNode& node, const Texture* texture) {
    return {
        .texture = texture, .blendFunc = node.blendFunc(), .filter = node.filter(), .receivesFog = node.receivesFog()};
}

/// What the nodes above a node impose on its commands.
struct DrawScope {
    std::uint32_t clip = 0;             ///< In `DrawList::clips`.
    std::optional<float> groupDepth{};  ///< Below a flat node in the world, all is sorted at that node's depth.
    bool keepsOrder = false;            ///< Models too, each as one command: they lie between a skeleton's slots.
    BlendFunc blendFunc{};              ///< Replaces the normal one.
    std::uint32_t style = 0;            ///< In `DrawList::styles`.
};

/// Turns what nodes draw into the commands of a `DrawList`, and cuts those into sections wherever the depth test goes
/// on or off. It knows nothing of the tree, nor of the passes that the sections end up in.
class FrameWriter {
public:
    explicit FrameWriter(DrawList& list) : list_(&list) {}

    // For the planner and the walk.

    /// What follows is seen through `view`, and cast into `shadows` unless that is null. Both must outlive its use.
    void beginView(const View& view, bool hasDepth, ShadowCascades* shadows = nullptr);
    /// The sections since `beginView`, without empty ones. They are valid until the next.
    std::span<const Section> endView();
    /// Starts a new section.
    void setHasDepth(bool hasDepth);
    [[nodiscard]] bool hasDepth() const { return section_.hasDepth; }

    [[nodiscard]] const DrawScope& scope() const { return scope_; }
    void setScope(const DrawScope& scope) {
        if (scope.clip != scope_.clip || scope.blendFunc != scope_.blendFunc || scope.style != scope_.style)
            commandIsOpen_ = false;
        scope_ = scope;
    }
    /// Adds the part of the current clip that lies around a node's content.
    [[nodiscard]] std::uint32_t addClip(const Affine& world, glm::vec2 size);

    /// The scope's. The reference lasts until the next `addStyle`.
    [[nodiscard]] const DrawStyle& style() const { return styleAt(scope_.style); }
    [[nodiscard]] const DrawStyle& styleAt(std::uint32_t index) const { return list_->styles[index]; }
    /// Returns its index, for a scope.
    [[nodiscard]] std::uint32_t addStyle(const DrawStyle& style);

    /// Debug lines of all views, which the planner draws last.
    [[nodiscard]] std::vector<Outline>& outlines() { return outlines_; }

    // For nodes.

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] float depthOf(glm::vec3 point) const { return glm::dot(view_->depthAxis, glm::vec4(point, 1)); }
    /// Null if the view has none.
    [[nodiscard]] ShadowCascades* shadows() const { return shadows_; }
    void countCulled(std::size_t count = 1) { list_->culled += count; }

    /// What is added here lives until the frame has been drawn.
    [[nodiscard]] GlyphHolds& glyphPages() { return list_->glyphPages; }

    /// Between two points of the world, over everything.
    void addOutline(glm::vec3 from, glm::vec3 to, glm::vec3 color);
    /// A null cube stands for the environment.
    void setSky(const Texture* cube, const Affine& world, const glm::vec4& color);

    /// Comes before a flat node's pieces, which are then sorted as one. Returns false if the box is out of view.
    SPRITE3D_ALWAYS_INLINE bool startShape(const CenteredBox& box) {
        if (!view_->surelyShows(box.center) && view_->volume.excludes(box)) {
            countCulled();
            return false;
        }
        if (hasDepth()) {
            shapeDepth_ = scope_.groupDepth.value_or(depthOf({box.center[0], box.center[1], box.center[2]}));
            commandIsOpen_ = false;
        }
        return true;
    }
    bool startShape(const AABB& box, const Affine& world) {
        return !box.empty() && startShape(CenteredBox::of(box, world));
    }

    /// Returns room for them, which is valid until the next call.
    SPRITE3D_ALWAYS_INLINE Quad* addQuads(std::uint32_t count, const QuadState& state) {
        extendCommand(Command::Kind::Quads, state, count);
        return list_->quads.append(count);
    }
    /// `addQuads` for one more quad in the state of the last. Only quads may have been added since.
    SPRITE3D_ALWAYS_INLINE Quad& addQuadLikeLast() {
        if (!commandIsOpen_) startCommand(Command::Kind::Quads, openState_);
        ++list_->commands.back().count;
        return *list_->quads.append(1);
    }
    void addPatch(const Basis& world, const Patch& patch, const glm::vec4& color, const QuadState& state) {
        patch.writeQuad(world, pack(load(color)), *addQuads(1, state));
    }
    /// Returns room for their vertices, which is valid until the next call.
    std::span<Vertex2D> addTriangles(std::size_t count, const QuadState& state) {
        return addIndexRun(nullptr, 3 * count, 3 * count, state);
    }
    /// The same for triangles that share vertices. `indices` must outlive the frame. If it is empty, so is the result.
    std::span<Vertex2D> addTriangles(std::span<const std::uint32_t> indices, std::size_t vertexCount,
                                     const QuadState& state) {
        return addIndexRun(indices.data(), indices.size(), vertexCount, state);
    }
    void addRetained(const RetainedDraw& draw, const QuadState& state);

    /// Each returns the index for a `MeshDraw`. The pieces of a model follow each other, and share it.
    std::uint32_t addPalette(std::span<const Affine> palette) { return shareWithLast(palette, list_->palettes); }
    std::uint32_t addMorphWeights(std::span<const float> weights) {
        return shareWithLast(weights, list_->morphWeights);
    }
    /// Returns room for it, which is valid until the next call.
    [[nodiscard]] MeshDraw& addSolidMesh() { return *list_->solidMeshes.append(1); }
    /// It belongs to the next call of `sortMeshesAt`.
    void addOrderedMesh(MeshDraw draw);
    /// Makes one command of the ordered meshes since the last call, at the depth of a point of the world.
    void sortMeshesAt(glm::vec3 middle);

    /// Premultiplies. Neighbours mostly have one colour, so it keeps the last result.
    SPRITE3D_ALWAYS_INLINE Pixel pack(Float4 color) {
        if (anyLane(bitsOf(color) ^ bitsOf(lastColor_))) {
            lastColor_ = color;
            lastPixel_ = premultiplied(std::bit_cast<glm::vec4>(color));
        }
        return lastPixel_;
    }

private:
    template <typename Value>
    static std::uint32_t shareWithLast(std::span<const Value> values, std::vector<std::span<const Value>>& listed) {
        if (listed.empty() || listed.back().data() != values.data()) listed.push_back(values);
        return static_cast<std::uint32_t>(listed.size() - 1);
    }

    /// Adds to the last command if that can take more, and else to a new one.
    SPRITE3D_ALWAYS_INLINE void extendCommand(Command::Kind kind, const QuadState& state, std::uint32_t count) {
        if (!commandIsOpen_ || list_->commands.back().kind != kind || openState_ != state) [[unlikely]]
            startCommand(kind, state);
        list_->commands.back().count += count;
    }
    std::span<Vertex2D> addIndexRun(const std::uint32_t* indices, std::size_t indexCount, std::size_t vertexCount,
                                    const QuadState& state);
    void startCommand(Command::Kind kind, const QuadState& state);
    void startSection(bool hasDepth);
    void endSection();

    DrawList* list_;
    const View* view_ = nullptr;
    ShadowCascades* shadows_ = nullptr;
    DrawScope scope_;
    Section section_;
    std::vector<Section> sections_;
    bool commandIsOpen_ = false;
    QuadState openState_;  // As the node gave it, without the scope's blend function.
    float shapeDepth_ = 0;
    std::size_t firstUnsortedMesh_ = 0;
    bool hasUnsortedGlass_ = false;
    Float4 lastColor_{};
    Pixel lastPixel_{0};
    std::vector<Outline> outlines_;
};

}  // namespace s3d::detail
