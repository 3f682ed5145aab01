#pragma once

#include "scene/draw_list.h"
#include "scene/outlines.h"
#include "scene/patches.h"
#include "scene/shadow_cascades.h"
#include "scene/view.h"

namespace s3d::detail {

/// The draw state of a flat node's quads or triangles. A null `texture` draws plain colour.
[[nodiscard]] inline QuadState stateOf(const FlatNode& node, const Texture* texture) {
    return {
        .texture = texture, .blendFunc = node.blendFunc(), .filter = node.filter(), .receivesFog = node.receivesFog()};
}

/// The state that a node's ancestors impose on its commands.
struct DrawScope {
    std::uint32_t clip = 0;  ///< An index into `DrawList::clips`.
    /// Set below a flat node in the world, whose whole subtree is sorted at that node's depth.
    std::optional<float> groupDepth{};
    /// True if models keep tree order too, each as one command, as they must between a skeleton's slots.
    bool keepsOrder = false;
    BlendFunc blendFunc{};    ///< Replaces the normal blend function.
    std::uint32_t style = 0;  ///< An index into `DrawList::styles`.
};

/// Turns what nodes draw into the commands of a `DrawList`, and starts a new section wherever the depth test goes on or
/// off. The writer knows nothing of the tree, nor of the passes that the sections end up in.
class FrameWriter {
public:
    explicit FrameWriter(DrawList& list) : list_(&list) {}

    // Functions for `FramePlanner` and `SceneWalk`.

    /// Starts a view. Later draws are seen through `view`, and cast into `shadows` unless that is null. Both objects
    /// must live until `endView`.
    void beginView(const View& view, bool hasDepth, ShadowCascades* shadows = nullptr);
    /// Returns the view's non-empty sections, which are valid until the next `beginView`.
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
    /// Adds a scissor rectangle: the intersection of the current one with the bounds of a node's content. Returns its
    /// index.
    [[nodiscard]] std::uint32_t addClip(const Affine& world, glm::vec2 size);

    /// The current scope's style. The reference is valid until the next `addStyle`.
    [[nodiscard]] const DrawStyle& style() const { return styleAt(scope_.style); }
    [[nodiscard]] const DrawStyle& styleAt(std::uint32_t index) const { return list_->styles[index]; }
    /// Returns the style's index, for `DrawScope::style`.
    [[nodiscard]] std::uint32_t addStyle(const DrawStyle& style);

    /// Debug lines of all views, which the planner draws last.
    [[nodiscard]] std::vector<Outline>& outlines() { return outlines_; }

    // Functions for nodes.

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] float depthOf(glm::vec3 point) const { return glm::dot(view_->depthAxis, glm::vec4(point, 1)); }
    /// Null if the view has no shadow maps.
    [[nodiscard]] ShadowCascades* shadows() const { return shadows_; }
    void countCulled(std::size_t count = 1) { list_->culled += count; }

    /// Glyph pages that are added to this list stay alive until the frame has been drawn.
    [[nodiscard]] GlyphHolds& glyphPages() { return list_->glyphPages; }

    /// Adds a debug line between two points in world space, which is drawn over everything else.
    void addOutline(glm::vec3 from, glm::vec3 to, glm::vec3 color);
    /// Sets the section's sky. A null `cube` stands for the scene's environment.
    void setSky(const Texture* cube, const Affine& world, const glm::vec4& color);

    /// Call this before adding a flat node's quads or triangles, which are then sorted as one unit. Returns false, and
    /// counts the node as culled, if the world-space box is out of view.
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
    /// Starts a shape whose `box` is in the node's own space. An empty box draws nothing.
    bool startShape(const AABB& box, const Affine& world) {
        return !box.empty() && startShape(CenteredBox::of(box, world));
    }

    /// Returns room for `count` quads, which is valid until more quads are added.
    SPRITE3D_ALWAYS_INLINE Quad* addQuads(std::uint32_t count, const QuadState& state) {
        extendCommand(Command::Kind::Quads, state, count);
        return list_->quads.append(count);
    }
    /// Adds one quad with the same state as the previous quad. Nothing but quads may have been added since `addQuads`.
    SPRITE3D_ALWAYS_INLINE Quad& addQuadLikeLast() {
        if (!commandIsOpen_) startCommand(Command::Kind::Quads, openState_);
        ++list_->commands.back().count;
        return *list_->quads.append(1);
    }
    void addPatch(const Basis& world, const Patch& patch, const glm::vec4& color, const QuadState& state) {
        patch.writeQuad(world, pack(load(color)), *addQuads(1, state));
    }
    /// Returns room for the vertices of `count` triangles, which is valid until more triangles are added.
    std::span<Vertex2D> addTriangles(std::size_t count, const QuadState& state) {
        return addIndexRun(nullptr, 3 * count, 3 * count, state);
    }
    /// Adds indexed triangles, and returns room for their vertices. `indices` must outlive the frame. If there are no
    /// indices, the result is empty.
    std::span<Vertex2D> addTriangles(std::span<const std::uint32_t> indices, std::size_t vertexCount,
                                     const QuadState& state) {
        return addIndexRun(indices.data(), indices.size(), vertexCount, state);
    }
    void addRetained(const RetainedDraw& draw, const QuadState& state);

    /// Returns the palette's index for a `MeshDraw`. Consecutive submeshes of one model share one entry.
    std::uint32_t addPalette(std::span<const Affine> palette) { return shareWithLast(palette, list_->palettes); }
    /// Like `addPalette`, for a model's morph weights.
    std::uint32_t addMorphWeights(std::span<const float> weights) {
        return shareWithLast(weights, list_->morphWeights);
    }
    /// Returns room for a solid draw, which is valid until the next one is added.
    [[nodiscard]] MeshDraw& addSolidMesh() { return *list_->solidMeshes.append(1); }
    /// Adds a draw that needs depth sorting. The next call of `sortMeshesAt` gives it its depth.
    void addOrderedMesh(MeshDraw draw);
    /// Makes one command of the ordered meshes added since the last call, sorted at the depth of the world-space point
    /// `middle`.
    void sortMeshesAt(glm::vec3 middle);

    /// Premultiplies a colour and packs it into bytes. The last result is cached, since neighbouring nodes mostly share
    /// a colour.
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

    /// Adds `count` items to the last command if that is open and has the same kind and state, and otherwise to a new
    /// command.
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
    // The last command's state as the node gave it, without the scope's style and blend function.
    QuadState openState_;
    float shapeDepth_ = 0;
    std::size_t firstUnsortedMesh_ = 0;
    bool hasUnsortedGlass_ = false;
    Float4 lastColor_{};
    Pixel lastPixel_{0};
    std::vector<Outline> outlines_;
};

}  // namespace s3d::detail
