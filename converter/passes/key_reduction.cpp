#include "passes/key_reduction.h"

#include "animation/rig.h"
#include "formats/model/node_transforms.h"
#include "passes/key_edit.h"

namespace s3d::detail {
namespace {

std::size_t countKeys(const ClipData& clip) {
    std::size_t count = 0;
    for (const TrackData& track : clip.tracks) {
        forEachChannel(track, [&count](const auto& channel) { count += channel.times.size(); });
    }
    return count;
}

/// An upper bound on how far any vertex or node moves between two clips. A skinned vertex is a weighted mean of points
/// in its bones' boxes, so none moves further than the boxes' corners.
float largestShift(const Rig& rig, const ClipData& original, const ClipData& reduced) {
    const std::span<const NodeData> nodes = rig.model().nodes;
    std::set<float> times;
    for (const TrackData& track : original.tracks) {
        forEachChannel(track,
                       [&times](const auto& channel) { times.insert(channel.times.begin(), channel.times.end()); });
    }
    const std::vector originalTracks = tracksByNode(nodes, original);
    const std::vector reducedTracks = tracksByNode(nodes, reduced);
    float largest = 0;
    for (const float time : times) {
        const std::vector before = worldTransforms(nodes, originalTracks, time);
        const std::vector after = worldTransforms(nodes, reducedTracks, time);
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const glm::mat4 shift = after[node] - before[node];
            const AABB& box = rig.jointBoxes()[node];
            largest = std::max(largest, glm::length(shift[3]));
            for (unsigned corner = 0; corner < 8 && !box.empty(); ++corner) {
                const glm::vec3 point =
                    box.min + box.size() * glm::vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U);
                largest = std::max(largest, glm::length(shift * glm::vec4(point, 1)));
            }
        }
    }
    return largest;
}

/// The rig's tolerances weigh each joint by what is attached to it; `slack` multiplies them all.
ClipData reduceWithSlack(const Rig& rig, ClipData clip, float slack) {
    for (TrackData& track : clip.tracks) {
        const std::optional joint = rig.skeleton().find(track.node);
        if (!joint) continue;
        const JointTolerance tolerance = rig.tolerances()[*joint];
        dropPredictableKeys(track.translation, slack * tolerance.distance);
        dropPredictableKeys(track.rotation, slack * tolerance.angle);
        dropPredictableKeys(track.scale, slack * tolerance.angle * glm::length(track.scale.values.front()));
    }
    return clip;
}

}  // namespace

void reduceKeys(Draft& draft, float distance) {
    if (draft.model.nodes.empty())
        throw draft.error(ErrorCode::Unsupported, "keys cannot be reduced: it has no nodes to measure the error by");
    std::vector<ClipData> clips = std::exchange(draft.model.clips, {});
    const Rig rig(draft.model);
    std::size_t before = 0;
    std::size_t after = 0;
    float worst = 0;
    for (ClipData& clip : clips) {
        // Errors add up along a limb in ways that only posing shows, so bisect for the largest slack that stays within
        // `distance`.
        constexpr int searchSteps = 8;
        const ClipData original = clip;
        glm::vec2 exponents(-10, 14);
        float shift = 0;
        for (int step = 0; step < searchSteps; ++step) {
            const float exponent = (exponents.x + exponents.y) / 2;
            ClipData attempt = reduceWithSlack(rig, original, std::exp2(exponent));
            const float attemptShift = largestShift(rig, original, attempt);
            (attemptShift <= distance ? exponents.x : exponents.y) = exponent;
            if (attemptShift <= distance) std::tie(clip, shift) = std::pair(std::move(attempt), attemptShift);
        }
        before += countKeys(original);
        after += countKeys(clip);
        worst = std::max(worst, shift);
    }
    draft.model.clips = std::move(clips);
    draft.changes.push_back(
        fmt::format("Reduced {} keys to {}; nothing moves by more than {:.3g}", before, after, worst));
}

}  // namespace s3d::detail
