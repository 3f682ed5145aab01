#include "animation/retargeting.h"

#include <cmath>
#include <set>

#include <glm/matrix.hpp>

#include "animation/rest_match.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/node_names.h"

namespace s3d::detail {
namespace {

constexpr float stepLength = 0.001f;  // The seconds over which a step between two keys becomes a ramp.

using RetargetedTracks = std::vector<std::optional<TrackData>>;

/// The joints that carry the whole figure, in ascending order: the rig's trunk, and any joint named as the hips with
/// its ancestors. In a rig without a skin only the names can tell.
std::vector<std::uint32_t> carriersOf(const Rig& rig) {
    const std::vector<NodeData>& nodes = rig.model().nodes;
    std::set<std::uint32_t> carriers(rig.trunk().begin(), rig.trunk().end());
    for (std::uint32_t joint = 0; joint < nodes.size(); ++joint) {
        if (humanoidBoneOf(nodes[joint].name).part != BodyPart::Hips) continue;
        for (std::uint32_t above = joint; above != noIndex; above = nodes[above].parent) carriers.insert(above);
    }
    return {carriers.begin(), carriers.end()};
}

/// The model's size divided by the source's, by the offset of the hips or else by all bones. Offsets are taken in the
/// parent's space, so that a difference of units between the files cancels too.
float proportionOf(const Rig& rig, const ModelData& source, std::span<const TrackData* const> tracks) {
    const auto lengthOf = [](const NodeData& node) { return glm::length(glm::vec3(node.transform[3])); };
    const std::vector<NodeData>& nodes = rig.model().nodes;
    const auto counterparts = indexNodesByName(source.nodes);
    const std::vector<std::uint32_t> trunk = carriersOf(rig);
    for (auto joint = trunk.rbegin(); joint != trunk.rend(); ++joint) {
        if (tracks[*joint] == nullptr || lengthOf(nodes[*joint]) == 0) continue;
        const auto counterpart = counterparts.find(tracks[*joint]->node);
        if (counterpart != counterparts.end() && lengthOf(source.nodes[counterpart->second]) > 0)
            return lengthOf(nodes[*joint]) / lengthOf(source.nodes[counterpart->second]);
    }
    float own = 0;
    float other = 0;
    for (std::uint32_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint] == nullptr || std::ranges::binary_search(trunk, joint)) continue;
        own += lengthOf(nodes[joint]);
        other += glm::length(tracks[joint]->translation.values.front());
    }
    return own > 0 && other > 0 ? own / other : 1;
}

/// Retargets between rigs with the same hierarchy and axes, whose rotation keys fit unchanged whatever pose the files
/// were saved in.
RetargetedTracks copyRotations(const Rig& rig, const ModelData& source, const ClipData& clip, const RigPairing& pairing,
                               std::optional<float> rootScale) {
    std::vector<const TrackData*> tracks(rig.jointCount());
    for (std::size_t i = 0; i < clip.tracks.size(); ++i) {
        if (pairing.ofTracks[i] != noIndex) tracks[pairing.ofTracks[i]] = &clip.tracks[i];
    }
    const float scale = rootScale.value_or(proportionOf(rig, source, tracks));
    const std::vector<std::uint32_t> carriers = carriersOf(rig);
    RetargetedTracks result(tracks.size());
    for (std::uint32_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint] == nullptr) continue;
        TrackData& track = result[joint].emplace(rig.restLocal(joint).toConstantTrack(rig.model().nodes[joint].name));
        track.rotation = tracks[joint]->rotation;
        if (!std::ranges::binary_search(carriers, joint)) continue;
        track.translation = tracks[joint]->translation;
        for (glm::vec3& key : track.translation.values) key *= scale;
    }
    return result;
}

/// The times at which to sample the source: those of all keys, and one just before each step. If that would be far more
/// than 120 a second, evenly spaced times are used instead.
std::vector<float> sampleTimesOf(const ClipData& clip) {
    constexpr double mostPerSecond = 120;
    std::vector<float> times{0};
    for (const TrackData& track : clip.tracks) {
        forEachChannel(track, [&times](const auto& channel) {
            times.insert(times.end(), channel.times.begin(), channel.times.end());
            for (std::size_t key = 1; channel.interpolation == Interpolation::Step && key < channel.times.size();
                 ++key) {
                if (keyDistance(channel.values[key - 1], channel.values[key]) > 1e-5f)
                    times.push_back(std::max(channel.times[key] - stepLength, channel.times[key - 1]));
            }
        });
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    const auto frames = static_cast<std::size_t>(std::ceil(clip.duration * mostPerSecond)) + 1;
    if (times.size() <= 2 * frames + 2) return times;
    times.clear();
    for (std::size_t i = 0; i <= frames; ++i)
        times.push_back(static_cast<float>(clip.duration * static_cast<double>(i) / static_cast<double>(frames)));
    return times;
}

/// Retargets between rigs that differ. It poses the source at each sample time, and rotates each paired joint in model
/// space as far as its counterpart has rotated from rest.
class PoseTransfer {
public:
    PoseTransfer(const Rig& rig, const RestMatch& match, std::optional<float> rootScale)
        : rig_(rig),
          match_(match),
          nodes_(rig.model().nodes),
          scale_(rootScale.value_or(match.proportion())),
          offsets_(match.rotationOffsets()),
          travels_(nodes_.size()),
          leaders_(nodes_.size(), noIndex) {
        for (const std::uint32_t joint : rig.trunk()) travels_[joint] = true;
        for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
            if (match.sourceOf(joint) == noIndex) continue;
            leaders_[joint] = match.leaderOf(joint);
            if (leaders_[joint] != noIndex) followers_.emplace(match.sourceOf(joint), joint);
            if (match.partOf(joint) == BodyPart::Hips || match.pairedParentOf(joint) == noIndex) {
                for (std::uint32_t above = joint; above != noIndex; above = nodes_[above].parent)
                    travels_[above] = true;
            }
        }
    }

    [[nodiscard]] RetargetedTracks run(const ModelData& source, const ClipData& clip) const {
        const std::vector<const TrackData*> movers = tracksByNode(source.nodes, clip);
        std::vector<bool> moves(source.nodes.size());
        for (std::size_t i = 0; i < moves.size(); ++i)
            moves[i] = movers[i] != nullptr || (source.nodes[i].parent != noIndex && moves[source.nodes[i].parent]);
        std::vector<Trs> from = localsOf(source.nodes);
        RetargetedTracks tracks(nodes_.size());
        for (const float time : sampleTimesOf(clip)) {
            for (std::size_t i = 0; i < from.size(); ++i) {
                if (movers[i] != nullptr) from[i] = Trs::at(*movers[i], time);
            }
            const std::vector<Trs> locals = follow(WorldPose(source.nodes, from));
            for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
                if (match_.sourceOf(joint) == noIndex || !moves[match_.sourceOf(joint)]) continue;
                std::optional<TrackData>& entry = tracks[joint];
                TrackData& track = entry ? *entry : entry.emplace(locals[joint].toConstantTrack(nodes_[joint].name));
                addKey(track.rotation, time, locals[joint].rotation);
                if (travels_[joint] || leaders_[joint] != noIndex)
                    addKey(track.translation, time, locals[joint].translation);
            }
        }
        return tracks;
    }

private:
    template <typename Value>
    static void addKey(Channel<Value>& channel, float time, Value value) {
        if (time <= channel.times.back()) return;
        channel.times.push_back(time);
        channel.values.push_back(value);
    }

    /// The model's local transforms for a pose of the source.
    [[nodiscard]] std::vector<Trs> follow(const WorldPose& source) const {
        std::vector<Trs> locals;
        WorldPose pose;
        const auto place = [&](std::uint32_t joint, glm::vec3 position) {
            const glm::vec3 local = glm::inverse(pose.matrixAbove(nodes_[joint])) * glm::vec4(position, 1);
            if (std::isfinite(glm::length(local))) locals[joint].translation = local;
        };
        const WorldPose& rest = match_.modelRest();
        for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
            Trs& local = locals.emplace_back(rig_.restLocal(joint));
            if (const std::uint32_t counterpart = match_.sourceOf(joint); counterpart != noIndex) {
                const glm::quat world = match_.facing() * source.rotations[counterpart] * offsets_[joint];
                local.rotation = glm::normalize(glm::inverse(pose.rotationAbove(nodes_[joint])) * world);
                const glm::vec3 way = source.position(counterpart) - match_.sourceRest().position(counterpart);
                if (travels_[joint]) place(joint, rest.position(joint) + match_.facing() * way * scale_);
            }
            pose.add(nodes_[joint], local);
        }
        for (const auto& [counterpart, joint] : followers_) {
            const std::uint32_t leader = leaders_[joint];
            place(joint, pose.matrices[leader] * glm::inverse(rest.matrices[leader]) * rest.matrices[joint][3]);
            pose = WorldPose(nodes_, locals);
        }
        return locals;
    }

    const Rig& rig_;
    const RestMatch& match_;
    const std::vector<NodeData>& nodes_;
    float scale_;
    std::vector<glm::quat> offsets_;
    std::vector<bool> travels_;                         // True for each joint that takes its counterpart's translation.
    std::vector<std::uint32_t> leaders_;                // `RestMatch::leaderOf` for each joint.
    std::map<std::uint32_t, std::uint32_t> followers_;  // The joints that have a leader, keyed by their counterparts.
};

}  // namespace

bool needsRetargeting(const ModelData& model, const ModelData& source, const RigPairing& pairing) {
    // A single renamed pair, such as "head" and "Head", does not make the source another rig.
    if (pairing.mapped || pairing.renamed > 1) return true;
    const RestMatch match(model, source, pairing.ofNodes);
    return match.differInAxes() || match.differInProportions();
}

std::vector<std::optional<TrackData>> retarget(const Rig& rig, const ModelData& source, const ClipData& clip,
                                               const RigPairing& pairing, std::optional<float> rootScale) {
    const RestMatch match(rig.model(), source, pairing.ofNodes);
    // A file that holds only clips has no rest pose to compare.
    const bool hasRest = std::ranges::any_of(pairing.ofNodes, [](std::uint32_t joint) { return joint != noIndex; });
    if (!hasRest || (pairing.renamed == 0 && match.shareTree() && !match.differInAxes()))
        return copyRotations(rig, source, clip, pairing, rootScale);
    return PoseTransfer(rig, match, rootScale).run(source, clip);
}

}  // namespace s3d::detail
