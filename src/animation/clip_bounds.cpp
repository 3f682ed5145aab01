#include "animation/clip_bounds.h"

#include <algorithm>
#include <cmath>

namespace s3d::detail {
namespace {

/// The intersection of a box and a sphere about the origin. A box alone would grow at every rotating joint.
struct Volume {
    AABB box;
    float radius = 0;
};

Volume moveRigidly(const Volume& volume, const Affine& transform) {
    return {volume.box.transformed(transform),
            glm::length(transform.translation()) + largestStretch(transform) * volume.radius};
}

Volume sweep(const Volume& volume, const TrackRange& range) {
    const TrackData& track = *range.track;
    constexpr float noise = 1e-5f;
    Volume turned;
    if (range.largestAngle <= noise && glm::length(range.scales.size()) <= noise * range.largestScale) {
        const glm::quat rotation = glm::normalize(track.rotation.values.front());
        turned = moveRigidly(volume, Affine::compose(glm::vec3(0), rotation, track.scale.values.front()));
    } else {
        turned.radius = range.largestScale * volume.radius;
        turned.box = {glm::vec3(-turned.radius), glm::vec3(turned.radius)};
    }
    const AABB& path = range.translations;
    return {{turned.box.min + path.min, turned.box.max + path.max}, turned.radius + range.longestTranslation};
}

/// Accumulates `paddingOfTrack(range, rest)` along each path from a root to a leaf, and returns the largest results.
template <typename PaddingOfTrack>
BoundsPadding longestPath(const Skeleton& skeleton, std::span<const TrackRange> tracks, PaddingOfTrack paddingOfTrack) {
    const std::span joints = skeleton.joints();
    std::vector<BoundsPadding> subtrees(joints.size());
    BoundsPadding whole;
    for (std::size_t joint = joints.size(); joint-- > 0;) {
        BoundsPadding own{subtrees[joint].excess * largestStretch(joints[joint].rest), subtrees[joint].growth};
        if (tracks[joint].track != nullptr) own.add(paddingOfTrack(tracks[joint], joints[joint].rest));
        BoundsPadding& parent = joints[joint].parent == noIndex ? whole : subtrees[joints[joint].parent];
        parent = {std::max(parent.excess, own.excess), std::max(parent.growth, own.growth)};
    }
    return whole;
}

}  // namespace

float radiusAbout(glm::vec3 point, const AABB& box) {
    return box.empty() ? 0 : glm::length(glm::max(glm::abs(box.min - point), glm::abs(box.max - point)));
}

float largestStretch(const Affine& transform) {
    // Gershgorin's bound on the largest eigenvalue of MᵀM, which is exact where there is no shear.
    float largest = 0;
    for (int i = 0; i < 3; ++i) {
        float sum = 0;
        for (int k = 0; k < 3; ++k) sum += std::abs(glm::dot(transform.column(i), transform.column(k)));
        largest = std::max(largest, sum);
    }
    return std::sqrt(largest);
}

std::vector<float> measureTurningRadii(const Skeleton& skeleton, std::span<const AABB> jointBoxes) {
    const std::span joints = skeleton.joints();
    std::vector<float> radii(joints.size() + 1);
    for (std::size_t joint = joints.size(); joint-- > 0;) {
        const Affine& rest = joints[joint].rest;
        radii[joint] = std::max(radii[joint], radiusAbout(glm::vec3(0), jointBoxes[joint]));
        float& parent = joints[joint].parent == noIndex ? radii.back() : radii[joints[joint].parent];
        parent = std::max(parent, glm::length(rest.translation()) + largestStretch(rest) * radii[joint]);
    }
    return radii;
}

std::vector<float> measureStretches(const Skeleton& skeleton) {
    std::vector<float> stretches;
    stretches.reserve(skeleton.joints().size() + 1);
    for (const Skeleton::Joint& joint : skeleton.joints())
        stretches.push_back(largestStretch(joint.rest) * (joint.parent == noIndex ? 1 : stretches[joint.parent]));
    stretches.push_back(1);
    return stretches;
}

BoundsPadding measurePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks) {
    return longestPath(skeleton, tracks, [](const TrackRange& range, const Affine& rest) {
        const float stretch = range.largestScale;
        return BoundsPadding{std::max(range.longestTranslation - glm::length(rest.translation()), 0.0f),
                             stretch > largestStretch(rest) ? stretch / largestStretch(rest) : 1};
    });
}

BoundsPadding measureAdditivePadding(const Skeleton& skeleton, std::span<const TrackRange> tracks) {
    return longestPath(skeleton, tracks, [](const TrackRange& range, const Affine& rest) {
        AABB places = range.translations;
        places.expand(rest.translation());
        const AABB& scales = range.scales;
        // An additive layer divides by its reference scale, which can be almost 0 if the scale changes sign.
        const glm::vec3 atRest(glm::length(rest.column(0)), glm::length(rest.column(1)), glm::length(rest.column(2)));
        const glm::vec3 least = glm::min(glm::max(glm::max(scales.min, -scales.max), 0.0f), atRest);
        const glm::vec3 ratios = glm::max(-scales.min, scales.max) / glm::max(least, std::numeric_limits<float>::min());
        return BoundsPadding{glm::length(places.size()), std::max({ratios.x, ratios.y, ratios.z, 1.0f})};
    });
}

AABB boundClip(const Skeleton& skeleton, std::span<const AABB> jointBoxes, std::span<const TrackRange> tracks) {
    const std::span joints = skeleton.joints();
    std::vector<Volume> subtrees;
    subtrees.reserve(joints.size());
    for (const AABB& box : jointBoxes) subtrees.push_back({box, radiusAbout(glm::vec3(0), box)});

    Volume whole;
    for (std::size_t joint = joints.size(); joint-- > 0;) {
        const Volume& subtree = subtrees[joint];
        if (subtree.box.empty()) continue;
        const Volume moved =
            tracks[joint].track == nullptr ? moveRigidly(subtree, joints[joint].rest) : sweep(subtree, tracks[joint]);
        Volume& parent = joints[joint].parent == noIndex ? whole : subtrees[joints[joint].parent];
        parent.box.expand(moved.box);
        parent.radius = std::max(parent.radius, std::min(moved.radius, radiusAbout(glm::vec3(0), moved.box)));
    }
    // The margin allows for the error of resampled keys.
    const glm::vec3 margin(0.01f * glm::length(whole.box.size()));
    return {whole.box.min - margin, whole.box.max + margin};
}

}  // namespace s3d::detail
