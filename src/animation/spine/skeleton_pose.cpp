#include "animation/spine/skeleton_pose.h"

#include "animation/spine/constraints.h"

namespace s3d::detail::spine {

SkeletonPose::SkeletonPose(const SkeletonData& data)
    : data_(&data), mixer_(data), bones_(data.bones), slots_(data.slots.size()) {}

void SkeletonPose::compute(const Clocks& clocks, const ResolvedSkin& resolvedSkin,
                           const std::map<std::uint32_t, float>& held) {
    // In a crowd, none of these arrays is in the cache. Each is prefetched one step before it is needed.
    prefetchItems(slots_);
    prefetchItems(resolvedSkin.attachments);
    mixer_.mixChannels(clocks, values_);
    bones_.prefetchArrays();
    prefetchItems(drawOrder_);
    for (const auto& [channel, value] : held) values_[channel] = value;
    assignAttachments(resolvedSkin);
    mixer_.mixAttachments(slots_);
    orderSlots();
    bones_.reset(values_);
    for (std::size_t i = 0; i < data_->constraints.size(); ++i) {
        if (resolvedSkin.activeConstraints[i]) constrain(data_->constraints[i]);
    }
}

glm::vec3 SkeletonPose::darkOf(std::uint32_t slot) const {
    if (!data_->slots[slot].hasDark) return glm::vec3(0);
    const std::span own = std::span(values_).subspan(data_->slots[slot].channels);
    return {own[SlotChannel::DarkRed], own[SlotChannel::DarkGreen], own[SlotChannel::DarkBlue]};
}

void SkeletonPose::placeVerticesOf(std::uint32_t slot, std::span<glm::vec2> out) const {
    placeVertices(*slots_[slot].attachment->geometry, slots_[slot].offsets, bones_, data_->slots[slot].bone, out);
}

void SkeletonPose::assignAttachments(const ResolvedSkin& resolvedSkin) {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const Slot& slot = data_->slots[i];
        SlotState& state = slots_[i];
        state.key = resolvedSkin.activeBones[slot.bone] ? pickedBy(values_[slot.channels + SlotChannel::Key]) : noIndex;
        state.attachment = state.key == noIndex ? nullptr : resolvedSkin.attachments[state.key];
        state.frame = state.attachment == nullptr ? 0 : state.attachment->frames.atRest;
        state.offsets.clear();
    }
}

void SkeletonPose::orderSlots() {
    const std::uint32_t picked = pickedBy(values_[drawOrderChannel]);
    if (orderedBy_ == picked) return;
    orderedBy_ = picked;
    drawOrder_.assign(slots_.size(), noIndex);
    moved_.assign(slots_.size(), false);
    if (picked != noIndex) {
        for (const auto [slot, place] : data_->drawOrders[picked]) {
            drawOrder_[place] = slot;
            moved_[slot] = true;
        }
    }
    std::uint32_t next = 0;
    for (std::uint32_t& slot : drawOrder_) {
        if (slot != noIndex) continue;
        while (moved_[next]) ++next;
        slot = next++;
    }
}

void SkeletonPose::constrain(const Constraint& constraint) {
    if (constraint.bones.empty()) return;
    const std::span values = std::span(values_).subspan(constraint.channels);
    if (const auto* ik = std::get_if<IkConstraint>(&constraint.settings)) {
        applyIkConstraint(constraint, *ik, values, bones_);
    } else if (const auto* transform = std::get_if<TransformConstraint>(&constraint.settings)) {
        applyTransformConstraint(constraint, *transform, values, bones_);
    } else {
        const Attachment* path = slots_[constraint.targetSlot].attachment;
        if (path == nullptr || path->kind != AttachmentKind::Path) return;
        pathVertices_.resize(vertexCountOf(*path->geometry));
        placeVerticesOf(constraint.targetSlot, pathVertices_);
        if (spline_.shape(*path, pathVertices_))
            applyPathConstraint(constraint, std::get<PathConstraint>(constraint.settings), values, spline_, bones_);
    }
    bones_.propagateEdits();
}

}  // namespace s3d::detail::spine
