#pragma once

#include "animation/clocks.h"
#include "assets/asset_access.h"
#include "scene/node_kind.h"
#include "scene/scene_state.h"
#include "scene/spine/polygon_mask.h"
#include "scene/spine/skin_set.h"

namespace s3d::detail::spine {

/// A slot's posed attachment, in the skeleton's space.
struct Shape {
    const Attachment* attachment = nullptr;  ///< Null if the slot is empty.
    const Picture* picture = nullptr;        ///< Null unless the attachment is a region or a mesh.
    std::span<const glm::vec2> vertices{};
    glm::vec4 color{1};  ///< The slot's colour multiplied by the attachment's.

    [[nodiscard]] std::span<const std::uint32_t> triangles() const;
    /// A vertex's position in the untrimmed picture, from (0, 0) to (1, 1).
    [[nodiscard]] glm::vec2 picturePoint(std::size_t vertex) const;
    [[nodiscard]] glm::vec2 uv(std::size_t vertex) const { return picture->toTexture(picturePoint(vertex)); }
};

/// The implementation of a `SpineSprite`. The skeleton is posed on demand.
class Instance final : public TimedNode, private Clocks::Observer {
public:
    Instance(SpineSprite& node, std::shared_ptr<const SpineModel> model);
    ~Instance() override;
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    [[nodiscard]] static Instance& of(const SpineSprite& sprite) { return *sprite.instance_; }

    [[nodiscard]] SpineSprite& node() const { return static_cast<SpineSprite&>(owner()); }
    [[nodiscard]] const std::shared_ptr<const SpineModel>& model() const { return model_; }
    [[nodiscard]] const ModelState& modelState() const { return AssetAccess::state(*model_); }
    [[nodiscard]] const SkeletonData& data() const { return modelState().data; }
    [[nodiscard]] ClipPlayer& player() { return player_; }

    [[nodiscard]] const SkinSet& skinSet() const { return skinSet_; }
    [[nodiscard]] SkinSet& editSkinSet();
    /// Overrides the value of a channel. An empty `value` gives the channel back to the clips.
    void hold(std::uint32_t channel, std::optional<float> value);

    /// Bounds that need no pose. Empty while overrides, swaps or an additive layer may take the skeleton beyond its
    /// clips, and while there are slot nodes or debug lines, which follow the pose.
    [[nodiscard]] std::optional<AABB> coarseBounds() const;
    [[nodiscard]] std::size_t posingCost() const override;
    void poseAhead() override { (void)shapes(); }

    // These four functions bring their result up to date first. A result is valid until the sprite changes.
    [[nodiscard]] const SkeletonPose& pose();
    [[nodiscard]] const ResolvedSkin& resolvedSkin();
    /// The shapes are indexed by slot.
    [[nodiscard]] std::span<const Shape> shapes();
    [[nodiscard]] const AABB& bounds();

    std::shared_ptr<Node> slotNode(std::uint32_t slot, const SlotNodeOptions& options);
    /// The slot's node; null if the slot has none, or if that node is no longer a child of the sprite.
    [[nodiscard]] Node* nodeIn(std::uint32_t slot) const;
    [[nodiscard]] bool passesOnBlendMode(std::uint32_t slot) const;
    /// Gives slot nodes their colour, visibility and z-order.
    void updateSlotNodes();

    void advance(double seconds) override;
    [[nodiscard]] Clocks* eventSource() override { return &clocks_; }
    void joinScene(SceneState& scene) { scene.timed.add(*this, registrySlot); }
    void leaveScene(SceneState& scene) { scene.timed.remove(registrySlot); }

    SpineDebug debug;
    PolygonMask mask;  ///< Scratch space for clipping, kept here so that drawing allocates nothing.

private:
    class SlotNode;

    void motionChanged() override;
    void placeShapes();

    std::shared_ptr<const SpineModel> model_;
    Clocks clocks_;
    ClipPlayer player_{clocks_};
    SkinSet skinSet_;
    std::map<std::uint32_t, float> held_;
    SkeletonPose pose_;
    bool skinIsResolved_ = false;
    std::uint64_t posedRevision_ = 0;  // The revision of the clocks that `pose_` belongs to.
    std::uint64_t poseCount_ = 0;
    std::uint64_t shapedPose_ = 0;
    std::vector<Shape> shapes_;
    std::vector<glm::vec2> vertices_;  // The vertices of all shapes, followed by spare room.
    AABB bounds_;
    std::vector<std::shared_ptr<SlotNode>> slotNodes_;  // Empty, or indexed by slot.
};

}  // namespace s3d::detail::spine
