#include "passes/clip_merging.h"

#include <cmath>

#include <fmt/ranges.h>

#include "formats/model/morphs.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "passes/clip_edit.h"
#include "passes/key_edit.h"
#include "passes/wildcards.h"

namespace s3d::detail {
namespace {

std::vector<std::size_t> findMembers(const ModelData& model, const ClipSelection& group) {
    std::vector<std::size_t> members;
    for (const std::string& pattern : group.clips) {
        const std::size_t before = members.size();
        for (std::size_t i = 0; i < model.clips.size(); ++i) {
            if (matchesWildcards(model.clips[i].name, pattern)) members.push_back(i);
        }
        if (members.size() == before) members.push_back(findClip(model, pattern));
    }
    return members;
}

void replaceMembers(std::vector<ClipData>& clips, std::span<const std::size_t> members, ClipData made) {
    const std::set<std::size_t, std::greater<>> fromTheEnd(members.begin(), members.end());
    for (const std::size_t member : fromTheEnd) clips.erase(clips.begin() + static_cast<std::ptrdiff_t>(member));
    clips.insert(clips.begin() + static_cast<std::ptrdiff_t>(*fromTheEnd.rbegin()), std::move(made));
}

/// A clip that holds the rest value of every node and morph target that any member keys.
ClipData restClipFor(const ModelData& model, std::span<const std::size_t> members) {
    const auto nodes = indexNodesByName(model.nodes);
    std::map<std::string, Trs> rests;
    std::map<std::pair<std::string, std::string>, float> weights;
    for (const std::size_t member : members) {
        for (const TrackData& track : model.clips[member].tracks) {
            const auto node = nodes.find(track.node);
            rests.try_emplace(track.node,
                              node == nodes.end() ? Trs::at(track, 0) : Trs::of(model.nodes[node->second].transform));
        }
        for (const MorphTrackData& track : model.clips[member].morphTracks) {
            float& rest = weights[{track.name, track.mesh}];
            for (const MorphTargetData& target : model.morphTargets)
                rest = target.name == track.name && target.mesh == track.mesh ? target.weight : rest;
        }
    }
    ClipData clip;
    for (const auto& [node, rest] : rests) clip.tracks.push_back(rest.toConstantTrack(node));
    for (const auto& [key, rest] : weights) clip.morphTracks.push_back({key.first, key.second, {{0}, {rest}}});
    return clip;
}

/// Calls `visit(name, channel, rest, own)` for each channel of `made`, which has the same tracks as `rest`. `own` is
/// the member's matching channel, or the rest channel if the member has none.
template <typename Visitor>
void forEachMatchingChannel(ClipData& made, const ClipData& rest, const ClipData& member, Visitor visit) {
    std::map<std::string_view, const TrackData*> tracks;
    for (const ClipData* clip : {&rest, &member}) {
        for (const TrackData& track : clip->tracks) tracks[track.node] = &track;
    }
    for (std::size_t i = 0; i < rest.tracks.size(); ++i) {
        const TrackData& still = rest.tracks[i];
        const TrackData& own = *tracks.at(still.node);
        visit(still.node, made.tracks[i].translation, still.translation, own.translation);
        visit(still.node, made.tracks[i].rotation, still.rotation, own.rotation);
        visit(still.node, made.tracks[i].scale, still.scale, own.scale);
    }
    for (std::size_t i = 0; i < rest.morphTracks.size(); ++i) {
        const MorphTrackData& still = rest.morphTracks[i];
        const MorphTrackData* own = &still;
        for (const MorphTrackData& track : member.morphTracks)
            own = track.name == still.name && track.mesh == still.mesh ? &track : own;
        visit(still.name, made.morphTracks[i].weight, still.weight, own->weight);
    }
}

/// Ranks a channel: 2 if it moves, 1 if it holds another value than at rest, and otherwise 0. Many exporters key all
/// nodes in each clip, so having keys says nothing.
template <typename Value>
int activityOf(const Channel<Value>& channel, const Channel<Value>& rest) {
    float noise = 1e-4f;
    if constexpr (std::is_same_v<Value, glm::vec3>) noise *= largestComponent(channel.values);
    return !isConstant(channel, noise) ? 2 : keyDistance(channel.values[0], rest.values[0]) > noise ? 1 : 0;
}

}  // namespace

void mergeClips(Draft& draft, const ClipSelection& group) {
    const std::vector<std::size_t> members = findMembers(draft.model, group);
    const ClipData rest = restClipFor(draft.model, members);
    ClipData made = rest;
    made.name = group.name;
    std::set<std::string> contested;
    for (const std::size_t member : members) {
        const ClipData& clip = draft.model.clips[member];
        made.duration = std::max(made.duration, clip.duration);
        forEachMatchingChannel(made, rest, clip,
                               [&](const std::string& name, auto& channel, const auto& still, const auto& own) {
                                   const int before = activityOf(channel, still);
                                   const int now = activityOf(own, still);
                                   if (now == 2 && before == 2 && channel.values != own.values) contested.insert(name);
                                   if (now >= before) channel = own;
                               });
    }
    if (!contested.empty()) {
        draft.warn(
            fmt::format("several clips of {} move {}; the last one counts", quote(group.name), listNames(contested)));
    }
    replaceMembers(draft.model.clips, members, std::move(made));
}

void joinClips(Draft& draft, const ClipSelection& group, double framesPerSecond) {
    const std::vector<std::size_t> members = findMembers(draft.model, group);
    const ClipData rest = restClipFor(draft.model, members);
    ClipData made = rest;
    made.name = group.name;
    forEachClipChannel(made, [](auto& channel) { channel = {}; });
    std::vector<std::string> ranges;
    double first = 0;
    for (const std::size_t member : members) {
        const ClipData& clip = draft.model.clips[member];
        // A length that was rounded to milliseconds still ends on its frame.
        const double last = first + std::max(std::ceil(clip.duration * framesPerSecond - 0.05), 0.0);
        const double start = first / framesPerSecond;
        made.duration = last / framesPerSecond;
        forEachMatchingChannel(
            made, rest, clip, [&](const std::string& /*name*/, auto& channel, const auto& /*still*/, auto own) {
                cutChannel(own, 0, made.duration - start);
                makeLinear(own);
                for (const float time : own.times)
                    channel.times.push_back(static_cast<float>(start + static_cast<double>(time)));
                channel.values.insert(channel.values.end(), own.values.begin(), own.values.end());
                // The last pose holds until just before the next clip.
                channel.times.push_back(
                    std::max(static_cast<float>((last + 1) / framesPerSecond - jumpDuration), channel.times.back()));
                channel.values.push_back(own.values.back());
            });
        ranges.push_back(fmt::format("{} {}-{}", quote(clip.name), first, last));
        first = last + 1;
    }
    draft.changes.push_back(fmt::format("Joined as {}, at {:.4g} frames a second: {}", quote(group.name),
                                        framesPerSecond, fmt::join(ranges, ", ")));
    replaceMembers(draft.model.clips, members, std::move(made));
}

}  // namespace s3d::detail
