#pragma once

#include <map>
#include <utility>

#include <sprite3d/scene/sprite3d.h>

#include "animation/model_pose.h"
#include "assets/asset_access.h"
#include "assets/draw_material.h"
#include "scene/node_kind.h"
#include "scene/scene_state.h"

namespace s3d::detail {

class JointNode;

/// The private side of a `Sprite3D`: its pose, its changes to the model's meshes, and its cached boxes.
class ModelInstance final : public TimedNode, private Clocks::Observer {
public:
    /// How many cache lines, from the start of an instance, hold what a frame reads of an animated one.
    static constexpr std::size_t frameCacheLines = 10;

    ModelInstance(Sprite3D& node, std::shared_ptr<const Model> model);
    ~ModelInstance() override;
    ModelInstance(const ModelInstance&) = delete;
    ModelInstance& operator=(const ModelInstance&) = delete;

    [[nodiscard]] static ModelInstance& of(const Sprite3D& sprite) { return *sprite.instance_; }

    [[nodiscard]] Sprite3D& node() const { return static_cast<Sprite3D&>(owner()); }
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
    [[nodiscard]] ModelPose& posing() { return posing_; }
    /// Computes it if it is out of date.
    [[nodiscard]] const Pose& pose() {
        if (restPose_ != nullptr) return *restPose_;
        if (posing_.needsPosing() && owner().scene() != nullptr) ++SceneState::of(*owner().scene()).posesComputed;
        return posing_.get();
    }
    [[nodiscard]] Animator& animator() { return animator_; }
    [[nodiscard]] std::span<const Submesh> submeshes() const { return submeshes_; }

    /// From now on its scene moves its clock. Sprites that nobody animates stay off that roster.
    void wantClock();
    void joinScene(SceneState& scene);
    void leaveScene(SceneState& scene) { scene.timed.remove(registrySlot); }
    /// Moves the clocks, and the node by its root motion, by what is left of an update of that length.
    void advance(double seconds) override {
        const std::optional early = std::exchange(advancedEarly_, std::nullopt);
        step(early ? std::max(seconds - *early, 0.0) : seconds, !early);
    }
    /// The same up to a moment within the update, at which an action changes the clip.
    void advanceEarly(double seconds);
    [[nodiscard]] Clocks* eventSource() override { return &clocks_; }
    [[nodiscard]] std::size_t posingCost() const override {
        return posing_.needsPosing() ? posing_.rig().jointCount() : 0;
    }
    void poseAhead() override { (void)posing_.get(); }

    [[nodiscard]] bool isVisible(std::size_t submesh) const {
        return overrides_.empty() ? !submeshes()[submesh].startsHidden : overrides_[submesh].visible;
    }
    void setVisible(std::size_t submesh, bool visible);

    [[nodiscard]] SPRITE3D_ALWAYS_INLINE const DrawMaterial& material(std::size_t submesh) {
        if (overrides_.empty() || !overrides_[submesh].material) return materials_[submeshes_[submesh].material];
        Override& own = overrides_[submesh];
        if (own.isEdited) own.material->refresh();
        own.isEdited = false;
        return *own.material;
    }
    [[nodiscard]] const Material& materialValues(std::size_t submesh) const {
        if (!overrides_.empty() && overrides_[submesh].material) return overrides_[submesh].material->values;
        return model_->material(submeshes()[submesh].source->material);
    }
    /// The piece's own copy, made now if it has none. The caller may change it until the next frame.
    [[nodiscard]] Material& editMaterial(std::size_t submesh);
    void resetMaterial(std::size_t submesh);

    [[nodiscard]] std::shared_ptr<Node> attachNode(std::uint32_t joint);
    /// Gives a new sprite this one's pose, for as long as both live.
    void lead(const std::shared_ptr<Sprite3D>& follower);

    /// True if nothing moves a joint or a morph weight of this copy.
    [[nodiscard]] bool isAtRest() const { return posing_.isAtRest(); }
    /// `ModelPose::coarseBounds`, cached.
    [[nodiscard]] const std::optional<AABB>& coarseBounds() {
        if (!knowsCoarseBounds_) updateCoarseBounds();
        return coarseBounds_;
    }
    [[nodiscard]] const AABB& modelBounds();
    [[nodiscard]] const AABB& worldBounds();
    /// How often either box has been computed.
    [[nodiscard]] std::size_t boundsComputations() const { return boundsComputations_; }

    LightMask lightMask = allLights;

private:
    struct Override {
        bool visible = true;
        std::unique_ptr<DrawMaterial> material;
        bool isEdited = false;  // Since the material was last digested.
    };

    void motionChanged() override;
    void updateCoarseBounds();
    Override& overrideOf(std::size_t submesh);
    void step(double seconds, bool startsUpdate);

    // What each frame reads comes first.
    bool knowsCoarseBounds_ = false;
    std::optional<AABB> coarseBounds_;
    const Pose* restPose_ = nullptr;  // The rig's, while this is known to be at rest: a prop then needs no clock.
    std::span<const Submesh> submeshes_;
    std::shared_ptr<const Model> model_;
    const DrawMaterial* materials_;    // The model's, by `Submesh::material`.
    std::vector<Override> overrides_;  // Empty, or one for each piece.
    Clocks clocks_;
    ModelPose posing_;
    Animator animator_{clocks_, posing_};
    std::map<std::uint32_t, std::shared_ptr<JointNode>> attachments_;
    std::vector<std::weak_ptr<Sprite3D>> followers_;
    std::optional<double> advancedEarly_;
    bool wantsClock_ = false;

    AABB modelBounds_;
    AABB worldBounds_;
    std::uint64_t boundedPose_ = 0;  // The revisions that the boxes are of; no pose has revision 0.
    std::optional<std::uint32_t> boundedWorld_;
    std::size_t boundsComputations_ = 0;
};

}  // namespace s3d::detail
