#pragma once

#include <map>

#include "animation/spine/bone_tree.h"
#include "animation/spine/clip_mixer.h"
#include "animation/spine/spline.h"
#include "core/fast_math.h"

namespace s3d::detail::spine {

/// What skins and swaps make of one copy of a skeleton.
struct ResolvedSkin {
    std::vector<const Attachment*> attachments;  ///< By key; null where there is none.
    std::vector<bool> activeBones;
    std::vector<bool> activeConstraints;
};

/// The bones, slots and draw order of one copy of a skeleton. It keeps its memory from one pose to the next.
class SkeletonPose {
public:
    /// `data` must outlive it.
    explicit SkeletonPose(const SkeletonData& data);

    /// `held` has values, by channel, that replace those of the clips. The result points into `resolvedSkin`'s
    /// attachments.
    void compute(const Clocks& clocks, const ResolvedSkin& resolvedSkin, const std::map<std::uint32_t, float>& held);

    [[nodiscard]] const BoneTree& bones() const { return bones_; }
    [[nodiscard]] const SlotState& slot(std::uint32_t index) const { return slots_[index]; }
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE glm::vec4 colorOf(std::uint32_t slot) const {
        static_assert(SlotChannel::Alpha == SlotChannel::Red + 3);
        const Float4 color = loadBytes(&values_[data_->slots[slot].channels + SlotChannel::Red]);
        return std::bit_cast<glm::vec4>(minimum(maximum(color, Float4{}), Float4{1, 1, 1, 1}));
    }
    /// Black unless the slot has a two-colour tint.
    [[nodiscard]] glm::vec3 darkOf(std::uint32_t slot) const;
    /// Slots, from back to front.
    [[nodiscard]] std::span<const std::uint32_t> drawOrder() const { return drawOrder_; }

    /// `placeVertices` for a slot whose attachment has a geometry.
    void placeVerticesOf(std::uint32_t slot, std::span<glm::vec2> out) const;

private:
    void assignAttachments(const ResolvedSkin& resolvedSkin);
    void orderSlots();
    void constrain(const Constraint& constraint);

    const SkeletonData* data_;
    ClipMixer mixer_;
    std::vector<float> values_;  // By channel.
    BoneTree bones_;
    std::vector<SlotState> slots_;
    std::vector<std::uint32_t> drawOrder_;
    std::optional<std::uint32_t> orderedBy_;
    std::vector<bool> moved_;  // By slot.
    std::vector<glm::vec2> pathVertices_;
    Spline spline_;
};

}  // namespace s3d::detail::spine
