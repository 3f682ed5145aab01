#pragma once

#include <map>

#include "animation/spine/bone_tree.h"
#include "animation/spine/clip_mixer.h"
#include "animation/spine/spline.h"
#include "core/fast_math.h"

namespace s3d::detail::spine {

/// The attachments, bones and constraints that are in effect for one sprite, after its skins and swaps have been
/// applied.
struct ResolvedSkin {
    std::vector<const Attachment*> attachments;  ///< Indexed by attachment key; null where there is no attachment.
    std::vector<bool> activeBones;
    std::vector<bool> activeConstraints;
};

/// The bones, slots and draw order of one instance of a skeleton. Memory is reused from one pose to the next.
class SkeletonPose {
public:
    /// `data` must outlive this object.
    explicit SkeletonPose(const SkeletonData& data);

    /// Computes the pose. `held` maps channels to values that replace those of the clips. The slots then point to the
    /// attachments of `resolvedSkin`.
    void compute(const Clocks& clocks, const ResolvedSkin& resolvedSkin, const std::map<std::uint32_t, float>& held);

    [[nodiscard]] const BoneTree& bones() const { return bones_; }
    [[nodiscard]] const SlotState& slot(std::uint32_t index) const { return slots_[index]; }
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE glm::vec4 colorOf(std::uint32_t slot) const {
        static_assert(SlotChannel::Alpha == SlotChannel::Red + 3);
        const Float4 color = loadBytes(&values_[data_->slots[slot].channels + SlotChannel::Red]);
        return std::bit_cast<glm::vec4>(minimum(maximum(color, Float4{}), Float4{1, 1, 1, 1}));
    }
    /// The slot's dark colour, which is black unless the slot has a two-colour tint.
    [[nodiscard]] glm::vec3 darkOf(std::uint32_t slot) const;
    /// The slots' indices, from back to front.
    [[nodiscard]] std::span<const std::uint32_t> drawOrder() const { return drawOrder_; }

    /// Calls `placeVertices` for a slot, whose attachment must have a geometry.
    void placeVerticesOf(std::uint32_t slot, std::span<glm::vec2> out) const;

private:
    void assignAttachments(const ResolvedSkin& resolvedSkin);
    void orderSlots();
    void constrain(const Constraint& constraint);

    const SkeletonData* data_;
    ClipMixer mixer_;
    std::vector<float> values_;  // Indexed by channel.
    BoneTree bones_;
    std::vector<SlotState> slots_;
    std::vector<std::uint32_t> drawOrder_;
    std::optional<std::uint32_t> orderedBy_;
    std::vector<bool> moved_;  // True for each slot that the current draw order moves.
    std::vector<glm::vec2> pathVertices_;
    Spline spline_;
};

}  // namespace s3d::detail::spine
