#pragma once

#include "animation/clocks.h"
#include "assets/asset_access.h"
#include "scene/node_kind.h"
#include "scene/scene_state.h"
#include "scene/spine/polygon_mask.h"
#include "scene/spine/skin_set.h"

namespace s3d::detail::spine {

/// A slot's attachment as it is posed, in the skeleton's space.
struct Shape {
    const Attachment* attachment = nullptr;  ///< Null if the slot is empty.
    const Picture* picture = nullptr;        ///< Null unless it is drawn.
    std::span<const glm::vec2> vertices{};
    glm::vec4 color{1};  ///< The slot's times its own.

    [[nodiscard]] std::span<const std::uint32_t> triangles() const;
    /// In the picture's own coordinates.
    [[nodiscard]] glm::vec2 picturePoint(std::size_t vertex) const;
    [[nodiscard]] glm::vec2 uv(std::size_t vertex) const { return picture->toTexture(picturePoint(vertex)); }
};

/// The inside of a `SpineSprite`. It is posed when something asks.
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
    /// Replaces what clips say of a channel; nothing gives it back.
    void hold(std::uint32_t channel, std::optional<float> value);

    /// Needs no pose. Nothing while the program or an additive layer may take it beyond its clips, or it has slot nodes
    /// or debug lines, which follow the pose.
    [[nodiscard]] std::optional<AABB> coarseBounds() const;
    [[nodiscard]] std::size_t posingCost() const override;
    void poseAhead() override { (void)shapes(); }

    // These pose it first. What they return is valid until it changes.
    [[nodiscard]] const SkeletonPose& pose();
    [[nodiscard]] const ResolvedSkin& resolvedSkin();
    /// By slot.
    [[nodiscard]] std::span<const Shape> shapes();
    [[nodiscard]] const AABB& bounds();

    std::shared_ptr<Node> slotNode(std::uint32_t slot, const SlotNodeOptions& options);
    /// Null unless the slot has one, and that is still a child of the sprite.
    [[nodiscard]] Node* nodeIn(std::uint32_t slot) const;
    [[nodiscard]] bool passesOnBlendMode(std::uint32_t slot) const;
    /// Gives slot nodes their colour, visibility and z-order.
    void updateSlotNodes();

    void advance(double seconds) override;
    [[nodiscard]] Clocks* eventSource() override { return &clocks_; }
    void joinScene(SceneState& scene) { scene.timed.add(*this, registrySlot); }
    void leaveScene(SceneState& scene) { scene.timed.remove(registrySlot); }

    SpineDebug debug;
    PolygonMask mask;  ///< For drawing, which it saves from allocating.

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
    std::uint64_t posedRevision_ = 0;  // Of the clocks.
    std::uint64_t poseCount_ = 0;
    std::uint64_t shapedPose_ = 0;
    std::vector<Shape> shapes_;
    std::vector<glm::vec2> vertices_;  // Those of all shapes, and spare room.
    AABB bounds_;
    std::vector<std::shared_ptr<SlotNode>> slotNodes_;  // Empty, or by slot.
};

}  // namespace s3d::detail::spine
