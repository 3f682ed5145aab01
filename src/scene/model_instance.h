#pragma once

#include <map>
#include <utility>

#include <sprite3d/core/frustum.h>
#include <sprite3d/scene/sprite3d.h>

#include "animation/playback.h"
#include "scene/node_tree.h"

namespace s3d::detail {

class JointNode;

/// The private side of a `Sprite3D`: its pose, its changes to the model's meshes, and its cached boxes.
class ModelInstance {
public:
    ModelInstance(Sprite3D& node, std::shared_ptr<const Model> model);
    ~ModelInstance();
    ModelInstance(const ModelInstance&) = delete;
    ModelInstance& operator=(const ModelInstance&) = delete;

    [[nodiscard]] static ModelInstance& of(const Sprite3D& sprite) { return *sprite.instance_; }

    [[nodiscard]] Sprite3D& node() const { return *node_; }
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] Animator& animator() { return animator_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return playback_.rig().pieces(); }

    /// From now on its scene moves its clock. Sprites that nobody animates stay off that roster.
    void wantClock();
    void joinScene(SceneState& scene);
    void leaveScene(SceneState& scene) { scene.animated.remove(clockSlot_); }
    /// Moves the clocks, and the node by its root motion, by what is left of an update of that length.
    void advance(double seconds) {
        const std::optional early = std::exchange(advancedEarly_, std::nullopt);
        step(early ? std::max(seconds - *early, 0.0) : seconds, !early);
    }
    /// The same up to a moment within the update, at which an action changes the clip.
    void advanceEarly(double seconds);

    [[nodiscard]] bool isVisible(std::size_t piece) const { return overrides_.empty() || overrides_[piece].visible; }
    void setVisible(std::size_t piece, bool visible);

    [[nodiscard]] const Material& material(std::size_t piece) const {
        if (!overrides_.empty() && overrides_[piece].material) return *overrides_[piece].material;
        return model_->material(pieces()[piece].source->material);
    }
    /// The piece's own copy, made now if it has none.
    [[nodiscard]] Material& editMaterial(std::size_t piece);
    void resetMaterial(std::size_t piece);

    [[nodiscard]] std::shared_ptr<Node> attachNode(std::uint32_t joint);
    /// Gives a new sprite this one's pose, for as long as both live.
    void lead(const std::shared_ptr<Sprite3D>& follower);
    [[nodiscard]] bool hasAttachments() const { return !attachments_.empty() || !followers_.empty(); }

    /// Needs no pose. `Outside` and `Inside` hold for any time of the playing clips.
    [[nodiscard]] Containment coarseTest(const Frustum& frustum, const Affine& world) const {
        const std::optional bounds = playback_.coarseBounds();
        return bounds ? frustum.classify(bounds->transformed(world)) : Containment::Partly;
    }
    [[nodiscard]] const AABB& modelBounds();
    [[nodiscard]] const AABB& worldBounds();
    /// How often either box has been computed.
    [[nodiscard]] std::size_t boundsComputations() const { return boundsComputations_; }

    LightMask lightMask = allLights;

private:
    struct Override {
        bool visible = true;
        std::unique_ptr<Material> material;
    };

    Override& overrideOf(std::size_t piece);
    void step(double seconds, bool startsUpdate);

    Sprite3D* node_;
    std::shared_ptr<const Model> model_;
    Playback playback_;
    Animator animator_{playback_};
    std::vector<Override> overrides_;  // Empty, or one for each piece.
    std::map<std::uint32_t, std::shared_ptr<JointNode>> attachments_;
    std::vector<std::weak_ptr<Sprite3D>> followers_;
    std::optional<double> advancedEarly_;
    std::uint32_t clockSlot_ = noIndex;
    bool wantsClock_ = false;

    AABB modelBounds_;
    AABB worldBounds_;
    std::uint64_t boundedPose_ = 0;  // The revisions that the boxes are of; no pose has revision 0.
    std::optional<std::uint32_t> boundedWorld_;
    std::size_t boundsComputations_ = 0;
};

}  // namespace s3d::detail
