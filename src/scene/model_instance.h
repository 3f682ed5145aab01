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

/// The implementation of a `Sprite3D`: its pose, its overrides of the model's submeshes, and its cached boxes.
class ModelInstance final : public TimedNode, private Clocks::Observer {
public:
    /// The number of cache lines at the start of the object that a frame reads for an animated model.
    static constexpr std::size_t frameCacheLines = 10;

    ModelInstance(Sprite3D& node, std::shared_ptr<const Model> model);
    ~ModelInstance() override;
    ModelInstance(const ModelInstance&) = delete;
    ModelInstance& operator=(const ModelInstance&) = delete;

    [[nodiscard]] static ModelInstance& of(const Sprite3D& sprite) { return *sprite.instance_; }

    [[nodiscard]] Sprite3D& node() const { return static_cast<Sprite3D&>(owner()); }
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
    [[nodiscard]] ModelPose& posing() { return posing_; }
    /// The current pose, computed now if it is out of date.
    [[nodiscard]] const Pose& pose() {
        if (restPose_ != nullptr) return *restPose_;
        if (posing_.needsPosing() && owner().scene() != nullptr) ++SceneState::of(*owner().scene()).posesComputed;
        return posing_.get();
    }
    [[nodiscard]] Animator& animator() { return animator_; }
    [[nodiscard]] std::span<const Submesh> submeshes() const { return submeshes_; }

    /// From now on the scene advances this sprite's clocks. Sprites that are never animated stay out of
    /// `SceneState::timed`.
    void wantClock();
    void joinScene(SceneState& scene);
    void leaveScene(SceneState& scene) { scene.timed.remove(registrySlot); }
    /// Advances the clocks and applies root motion to the node, for the part of the update that `advanceEarly` has not
    /// covered.
    void advance(double seconds) override {
        const std::optional early = advancedEarly_;
        advancedEarly_.reset();
        step(early ? std::max(seconds - *early, 0.0) : seconds, !early);
    }
    /// Like `advance`, but only up to the moment within the update at which an action changes the clip.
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
    /// The submesh's own copy of its material, which is made on first use. The caller may change it until the next
    /// frame.
    [[nodiscard]] Material& editMaterial(std::size_t submesh);
    void resetMaterial(std::size_t submesh);

    [[nodiscard]] std::shared_ptr<Node> attachNode(std::uint32_t joint);
    /// Makes a new sprite follow this sprite's pose, for as long as both live.
    void lead(const std::shared_ptr<Sprite3D>& follower);

    /// True if nothing moves a joint or a morph weight of this instance.
    [[nodiscard]] bool isAtRest() const { return posing_.isAtRest(); }
    /// `ModelPose::coarseBounds`, cached.
    [[nodiscard]] const std::optional<AABB>& coarseBounds() {
        if (!knowsCoarseBounds_) updateCoarseBounds();
        return coarseBounds_;
    }
    [[nodiscard]] const AABB& modelBounds();
    [[nodiscard]] const AABB& worldBounds();
    /// How often the model box or the world box has been computed, so that tests can check the caching.
    [[nodiscard]] std::size_t boundsComputations() const { return boundsComputations_; }

    LightMask lightMask = allLights;

private:
    struct Override {
        bool visible = true;
        std::unique_ptr<DrawMaterial> material;
        bool isEdited = false;  // True if `material` needs a `refresh`.
    };

    void motionChanged() override;
    void updateCoarseBounds();
    Override& overrideOf(std::size_t submesh);
    void step(double seconds, bool startsUpdate);

    // The members that each frame reads come first; see `frameCacheLines`.
    bool knowsCoarseBounds_ = false;
    std::optional<AABB> coarseBounds_;
    // The rig's rest pose while the instance is known to be at rest, so that drawing a prop need not read its clocks.
    const Pose* restPose_ = nullptr;
    std::span<const Submesh> submeshes_;
    std::shared_ptr<const Model> model_;
    const DrawMaterial* materials_;    // The model's materials, indexed by `Submesh::material`.
    std::vector<Override> overrides_;  // Empty, or one for each submesh.
    Clocks clocks_;
    ModelPose posing_;
    Animator animator_{clocks_, posing_};
    std::map<std::uint32_t, std::shared_ptr<JointNode>> attachments_;
    std::vector<std::weak_ptr<Sprite3D>> followers_;
    std::optional<double> advancedEarly_;
    bool wantsClock_ = false;

    AABB modelBounds_;
    AABB worldBounds_;
    std::uint64_t boundedPose_ = 0;  // The revision of the pose that `modelBounds_` belongs to. No pose has revision 0.
    std::optional<std::uint32_t> boundedWorld_;
    std::size_t boundsComputations_ = 0;
};

}  // namespace s3d::detail
