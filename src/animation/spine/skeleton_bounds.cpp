#include "animation/spine/skeleton_bounds.h"

#include <algorithm>
#include <numbers>

namespace s3d::detail::spine {
namespace {

constexpr float noBound = std::numeric_limits<float>::infinity();
constexpr float root2 = std::numbers::sqrt2_v<float>;

/// The values that one channel, or several, can have.
struct ChannelRange {
    float least;
    float most;

    [[nodiscard]] float size() const { return std::max(-least, most); }
    /// For a mix between two vectors of at most these lengths. Each axis may have a mix of its own.
    [[nodiscard]] float mix(float own, float goal) const {
        return own * std::max({1.0f, 1 - least, most - 1}) + goal * size();
    }
};

/// Upper bounds on a bone's transform, in its parent or in the skeleton.
struct BoneBound {
    float distance = 0;  ///< Of its origin.
    float stretch = 1;   ///< The most by which it enlarges a vector.

    [[nodiscard]] float reachOf(float pointDistance) const { return distance + stretch * pointDistance; }
};

class SkeletonBounder {
public:
    explicit SkeletonBounder(const SkeletonData& data)
        : data_(&data), worlds_(data.bones.size()), isPlacedInWorld_(data.bones.size()), isEdited_(data.bones.size()) {
        for (const float value : data.restValues) ranges_.push_back({value, value});
        for (const ClipKeys& clip : data.clips) {
            for (const auto& [channel, curve] : clip.tracks) {
                ChannelRange& range = ranges_[channel];
                for (const glm::vec2 point : curve)
                    range = {std::min(range.least, point.y), std::max(range.most, point.y)};
            }
        }
        for (std::uint32_t bone = 0; bone < data.bones.size(); ++bone) {
            const std::span own = std::span(ranges_).subspan(data.bones[bone].channels);
            const bool shears = own[BoneChannel::ShearX].size() > 0 || own[BoneChannel::ShearY].size() > 0;
            locals_.push_back({std::hypot(own[BoneChannel::X].size(), own[BoneChannel::Y].size()),
                               pairAt(own, BoneChannel::ScaleX).size() * (shears ? root2 : 1)});
            derive(bone);
        }
        for (const Constraint& constraint : data.constraints) constrain(constraint);
    }

    /// `deform` is the furthest that a clip moves one of its points.
    [[nodiscard]] float radiusOf(const Attachment& attachment, std::uint32_t slotBone, float deform,
                                 float overhang) const {
        if (!attachment.geometry) {
            const glm::mat2& axes = attachment.place.axes;
            const glm::vec2 half = glm::abs(attachment.size) * (overhang / 2);
            return worlds_[slotBone].reachOf(glm::length(attachment.place.origin) + glm::length(axes[0]) * half.x +
                                             glm::length(axes[1]) * half.y);
        }
        const Geometry& geometry = *attachment.geometry;
        float radius = 0;
        if (geometry.vertexEnds.empty()) {
            for (const glm::vec2 point : geometry.points) radius = std::max(radius, glm::length(point));
            return worlds_[slotBone].reachOf(radius + deform);
        }
        std::size_t i = 0;
        for (const std::uint32_t end : geometry.vertexEnds) {
            float sum = 0;
            for (; i < end; ++i) {
                const auto [bone, weight] = geometry.influences[i];
                sum += std::abs(weight) * worlds_[bone].reachOf(glm::length(geometry.points[i]) + deform);
            }
            if (std::isnan(sum)) return noBound;
            radius = std::max(radius, sum);
        }
        return radius;
    }

private:
    [[nodiscard]] static ChannelRange pairAt(std::span<const ChannelRange> ranges, std::uint32_t first) {
        return {std::min(ranges[first].least, ranges[first + 1].least),
                std::max(ranges[first].most, ranges[first + 1].most)};
    }

    /// The local transform of a bone that was placed in the world is not bounded.
    [[nodiscard]] BoneBound localOf(std::uint32_t bone) const {
        return isPlacedInWorld_[bone] ? BoneBound{noBound, noBound} : locals_[bone];
    }

    void derive(std::uint32_t bone) {
        const Bone& own = data_->bones[bone];
        const BoneBound parent = own.parent == noIndex ? BoneBound() : worlds_[own.parent];
        const bool inheritsAll = ranges_[own.channels + BoneChannel::Inheritance].most == 0;
        const BoneBound local = localOf(bone);
        worlds_[bone] = {parent.reachOf(local.distance),
                         local.stretch * (inheritsAll ? parent.stretch : std::max(parent.stretch, 1.0f))};
    }

    /// As `SkeletonPose` does, with bounds in place of values.
    void constrain(const Constraint& constraint) {
        const std::span mixes = std::span(ranges_).subspan(constraint.channels);
        const auto* copy = std::get_if<CopyRule>(&constraint.rule);
        const bool editsWorld = copy == nullptr ? std::holds_alternative<PathRule>(constraint.rule) : !copy->local;
        const BoneBound target = editsWorld ? worlds_[constraint.targetBone] : localOf(constraint.targetBone);
        isEdited_.assign(isEdited_.size(), false);
        for (const std::uint32_t bone : constraint.bones) {
            if (copy != nullptr) {
                BoneBound& edited = editsWorld ? worlds_[bone] : locals_[bone];
                edited = afterCopy(edited, target, *copy, mixes);
            } else if (editsWorld) {
                worlds_[bone] = {noBound, noBound};
            } else if (mayLengthen(mixes)) {
                locals_[bone].stretch = noBound;
            }
            isPlacedInWorld_[bone] = isPlacedInWorld_[bone] || editsWorld;
            isEdited_[bone] = true;
        }
        for (std::uint32_t bone = 0; bone < data_->bones.size(); ++bone) {
            if (editsWorld && isEdited_[bone]) continue;
            const std::uint32_t parent = data_->bones[bone].parent;
            isEdited_[bone] = isEdited_[bone] || (parent != noIndex && isEdited_[parent]);
            if (isEdited_[bone]) derive(bone);
        }
    }

    /// Else IK only turns bones, or shortens them.
    [[nodiscard]] static bool mayLengthen(std::span<const ChannelRange> ik) {
        const ChannelRange mix = ik[IkChannel::Mix];
        return ik[IkChannel::Stretches].size() > 0 ||
               (ik[IkChannel::Compresses].size() > 0 && (mix.least < 0 || mix.most > 1));
    }

    [[nodiscard]] static BoneBound afterCopy(BoneBound own, BoneBound target, const CopyRule& rule,
                                             std::span<const ChannelRange> mixes) {
        const float offset = std::hypot(rule.offsets[CopyChannel::X], rule.offsets[CopyChannel::Y]);
        if (const ChannelRange moving = pairAt(mixes, CopyChannel::X); moving.size() > 0)
            own.distance = moving.mix(own.distance, rule.local ? target.distance + offset : target.reachOf(offset));
        const ChannelRange scaling = pairAt(mixes, CopyChannel::ScaleX);
        if (scaling.size() > 0) {
            const float goal =
                target.stretch + std::hypot(rule.offsets[CopyChannel::ScaleX], rule.offsets[CopyChannel::ScaleY]);
            own.stretch = scaling.mix(own.stretch, rule.relative ? own.stretch * goal : goal);
        }
        // That bounds each axis, and two that are not at right angles add up.
        if (scaling.size() > 0 || mixes[CopyChannel::ShearY].size() > 0) own.stretch *= root2;
        return own;
    }

    const SkeletonData* data_;
    std::vector<ChannelRange> ranges_;  // By channel.
    std::vector<BoneBound> locals_;
    std::vector<BoneBound> worlds_;
    std::vector<bool> isPlacedInWorld_;
    std::vector<bool> isEdited_;  // By the current constraint.
};

/// By attachment.
std::vector<float> largestDeforms(const SkeletonData& data) {
    std::vector<float> largest(data.attachments.size());
    for (const ClipKeys& clip : data.clips) {
        for (const DeformTrack& track : clip.deforms) {
            float offset = 0;
            for (const DeformTrack::Key& key : track.keys) {
                for (const float part : key.offsets) offset = std::max(offset, std::abs(part));
            }
            // A curve may overshoot its keys.
            float share = 1;
            for (const glm::vec2 point : track.progress)
                share = std::max(share, std::abs(point.y) + std::abs(1 - point.y));
            largest[track.attachment] = std::max(largest[track.attachment], root2 * offset * share);
        }
    }
    return largest;
}

}  // namespace

float boundSkeleton(const SkeletonData& data, float overhang) {
    const SkeletonBounder bounder(data);
    const std::vector<float> deforms = largestDeforms(data);
    // Linked meshes share a geometry, so a small file could ask for any amount of work.
    constexpr std::size_t mostPoints = 10'000'000;
    std::size_t points = 0;
    float radius = 0;
    for (const Skin& skin : data.skins) {
        for (const auto [key, index] : skin.entries) {
            const Attachment& attachment = data.attachments[index];
            if (!attachment.isDrawn()) continue;
            points += attachment.geometry ? attachment.geometry->points.size() : 0;
            const float deform = attachment.follows == noIndex ? 0 : deforms[attachment.follows];
            const float own = bounder.radiusOf(attachment, data.slots[data.keys[key].slot].bone, deform, overhang);
            if (!(own < noBound) || points > mostPoints) return noBound;
            radius = std::max(radius, own);
        }
    }
    constexpr float margin = 1.01f;  // For rounding.
    return radius * margin;
}

}  // namespace s3d::detail::spine
