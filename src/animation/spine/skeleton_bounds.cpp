#include "animation/spine/skeleton_bounds.h"

#include <algorithm>
#include <numbers>

namespace s3d::detail::spine {
namespace {

constexpr float noBound = std::numeric_limits<float>::infinity();
constexpr float root2 = std::numbers::sqrt2_v<float>;

/// The range of values that one channel, or several, can take.
struct ChannelRange {
    float least;
    float most;

    [[nodiscard]] float size() const { return std::max(-least, most); }
    [[nodiscard]] float leastSize() const { return std::max({least, -most, 0.0f}); }
    /// Bounds the length of a mix between two vectors whose lengths are at most `own` and `goal`, where this range
    /// holds the mix factor. Each axis may have its own factor.
    [[nodiscard]] float mix(float own, float goal) const {
        return own * std::max({1.0f, 1 - least, most - 1}) + goal * size();
    }
};

/// Bounds on a bone's local or world transform.
struct BoneBound {
    float distance = 0;  ///< The greatest distance of the bone's origin from the origin of the outer space.
    float stretch = 1;   ///< The largest factor by which the transform scales a vector.
    float shrink = 1;    ///< The smallest factor by which the transform scales a vector.

    [[nodiscard]] float boundOfPoint(float pointDistance) const { return distance + stretch * pointDistance; }
};

class SkeletonBounder {
public:
    explicit SkeletonBounder(const SkeletonData& data)
        : data_(&data), worlds_(data.bones.size()), isEdited_(data.bones.size()) {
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
            // The singular values of two unit axes that are sheared by an angle are the square roots of 1 ± the angle's
            // sine.
            const float shear = own[BoneChannel::ShearX].size() + own[BoneChannel::ShearY].size();
            const float sine = std::sin(std::min(shear, std::numbers::pi_v<float> / 2));
            const float leastScale =
                std::min(own[BoneChannel::ScaleX].leastSize(), own[BoneChannel::ScaleY].leastSize());
            locals_.push_back({std::hypot(own[BoneChannel::X].size(), own[BoneChannel::Y].size()),
                               pairAt(own, BoneChannel::ScaleX).size() * std::sqrt(1 + sine),
                               leastScale * std::sqrt(1 - sine)});
            derive(bone);
        }
        for (const Constraint& constraint : data.constraints) constrain(constraint);
    }

    /// The radius that bounds one attachment. `deform` is the furthest that a clip moves one of the attachment's
    /// points.
    [[nodiscard]] float radiusOf(const Attachment& attachment, std::uint32_t slotBone, float deform,
                                 float overhang) const {
        if (!attachment.geometry) {
            const glm::mat2& axes = attachment.transform.axes;
            const glm::vec2 half = glm::abs(attachment.size) * (overhang / 2);
            return worlds_[slotBone].boundOfPoint(glm::length(attachment.transform.origin) +
                                                  glm::length(axes[0]) * half.x + glm::length(axes[1]) * half.y);
        }
        const Geometry& geometry = *attachment.geometry;
        float radius = 0;
        if (geometry.vertexEnds.empty()) {
            for (const glm::vec2 point : geometry.points) radius = std::max(radius, glm::length(point));
            return worlds_[slotBone].boundOfPoint(radius + deform);
        }
        std::size_t i = 0;
        for (const std::uint32_t end : geometry.vertexEnds) {
            float sum = 0;
            for (; i < end; ++i) {
                const auto [bone, weight] = geometry.influences[i];
                sum += std::abs(weight) * worlds_[bone].boundOfPoint(glm::length(geometry.points[i]) + deform);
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

    /// The bound of a bone's parent, widened to include a scale of 1 if the bone may ever drop what it inherits.
    [[nodiscard]] BoneBound parentOf(std::uint32_t bone) const {
        const Bone& own = data_->bones[bone];
        const BoneBound parent = own.parent == noIndex ? BoneBound() : worlds_[own.parent];
        if (ranges_[own.channels + BoneChannel::Inheritance].most == 0) return parent;
        return {parent.distance, std::max(parent.stretch, 1.0f), std::min(parent.shrink, 1.0f)};
    }

    void derive(std::uint32_t bone) {
        const BoneBound parent = parentOf(bone);
        const BoneBound& local = locals_[bone];
        worlds_[bone] = {parent.boundOfPoint(local.distance), local.stretch * parent.stretch,
                         local.shrink * parent.shrink};
    }

    /// Derives the local bound of a bone whose world transform a constraint has set.
    void deriveLocal(std::uint32_t bone, bool hasMoved) {
        const BoneBound parent = parentOf(bone);
        const BoneBound& world = worlds_[bone];
        locals_[bone] = {hasMoved ? (world.distance + parent.distance) / parent.shrink : locals_[bone].distance,
                         world.stretch / parent.shrink, world.shrink / parent.stretch};
    }

    /// Follows the steps of `SkeletonPose::constrain`, with bounds in place of values.
    void constrain(const Constraint& constraint) {
        if (constraint.bones.empty()) return;
        const std::span mixes = std::span(ranges_).subspan(constraint.channels);
        const auto* transform = std::get_if<TransformConstraint>(&constraint.settings);
        const bool isIk = std::holds_alternative<IkConstraint>(constraint.settings);
        const bool editsWorld = transform == nullptr ? !isIk : !transform->local;
        const BoneBound target = (editsWorld ? worlds_ : locals_)[constraint.targetBone];
        if (isIk) allowForIk(constraint, mixes);
        isEdited_.assign(isEdited_.size(), false);
        for (const std::uint32_t bone : constraint.bones) {
            BoneBound& edited = (editsWorld ? worlds_ : locals_)[bone];
            if (!isIk)
                edited = transform == nullptr ? BoneBound{noBound, noBound, 0}
                                              : afterTransformConstraint(edited, target, *transform, mixes);
            isEdited_[bone] = true;
        }
        for (std::uint32_t bone = 0; bone < data_->bones.size(); ++bone) {
            const std::uint32_t parent = data_->bones[bone].parent;
            const bool parentIsEdited = parent != noIndex && isEdited_[parent];
            if (editsWorld && isEdited_[bone]) {
                deriveLocal(bone,
                            parentIsEdited || transform == nullptr || pairAt(mixes, TransformChannel::X).size() > 0);
            } else if (isEdited_[bone] || parentIsEdited) {
                isEdited_[bone] = true;
                derive(bone);
            }
        }
    }

    /// IK only rotates bones, which changes no bound, unless it also stretches or compresses them.
    void allowForIk(const Constraint& constraint, std::span<const ChannelRange> values) {
        const bool stretches = values[IkChannel::Stretches].size() > 0;
        const bool compresses = values[IkChannel::Compresses].size() > 0;
        const std::uint32_t first = constraint.bones.front();
        const std::uint32_t last = constraint.bones.back();
        BoneBound& local = locals_[first];
        const ChannelRange mix = values[IkChannel::Mix];
        if ((stretches || compresses) && (mix.least < 0 || mix.most > 1)) local = {local.distance, noBound, 0};
        if (stretches) {
            const float distance =
                (worlds_[constraint.targetBone].distance + worlds_[first].distance) / parentOf(first).shrink;
            const float limbLength =
                std::abs(data_->bones[last].length) * local.shrink * (first == last ? 1 : locals_[last].shrink);
            local.stretch *= std::max(distance / limbLength, 1.0f);
        }
        if (compresses) local.shrink = 0;
    }

    [[nodiscard]] static BoneBound afterTransformConstraint(BoneBound own, BoneBound target,
                                                            const TransformConstraint& settings,
                                                            std::span<const ChannelRange> mixes) {
        const float offset = std::hypot(settings.offsets[TransformChannel::X], settings.offsets[TransformChannel::Y]);
        if (const ChannelRange moving = pairAt(mixes, TransformChannel::X); moving.size() > 0)
            own.distance =
                moving.mix(own.distance, settings.local ? target.distance + offset : target.boundOfPoint(offset));
        const ChannelRange scaling = pairAt(mixes, TransformChannel::ScaleX);
        if (scaling.size() > 0) {
            const float goal = target.stretch + std::hypot(settings.offsets[TransformChannel::ScaleX],
                                                           settings.offsets[TransformChannel::ScaleY]);
            own.stretch = scaling.mix(own.stretch, settings.relative ? own.stretch * goal : goal);
        }
        // So far `stretch` bounds each axis. Two axes that are not at right angles can together stretch by √2 times as
        // much.
        if (scaling.size() > 0 || mixes[TransformChannel::ShearY].size() > 0)
            own = {own.distance, own.stretch * root2, 0};
        return own;
    }

    const SkeletonData* data_;
    std::vector<ChannelRange> ranges_;  // Indexed by channel.
    std::vector<BoneBound> locals_;
    std::vector<BoneBound> worlds_;
    std::vector<bool> isEdited_;  // True for each bone that the current constraint has changed.
};

/// For each attachment, the furthest that any clip's deform track moves one of its points.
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
    // Linked meshes share a geometry, so without a limit a small file could ask for any amount of work.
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
    constexpr float margin = 1.01f;  // Allows for rounding.
    return radius * margin;
}

}  // namespace s3d::detail::spine
