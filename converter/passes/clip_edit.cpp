#include "passes/clip_edit.h"

#include <charconv>
#include <cmath>
#include <utility>

#include "passes/engine_faults.h"
#include "passes/key_edit.h"

namespace s3d::detail {
namespace {

/// Where a node has several tracks, the last is kept.
void dropRepeatedTracks(ClipData& clip) {
    std::map<std::string, const TrackData*> last;
    for (const TrackData& track : clip.tracks) last[track.node] = &track;
    std::vector<TrackData> kept;
    for (TrackData& track : clip.tracks) {
        if (!track.node.empty() && last[track.node] == &track) kept.push_back(std::move(track));
    }
    clip.tracks = std::move(kept);
}

}  // namespace

std::size_t findClip(const std::string& file, std::span<const ClipData> clips, const std::string& name) {
    const auto found = std::ranges::find(clips, name, &ClipData::name);
    if (found != clips.end()) return static_cast<std::size_t>(found - clips.begin());
    std::size_t index = 0;
    const char* end = name.data() + name.size();
    if (const auto [stop, problem] = std::from_chars(name.data(), end, index); stop != end || problem != std::errc())
        throw unknownNameError(file, "clip", name, clips, &ClipData::name);
    checkIndex(file, "clip", index, clips.size());
    return index;
}

std::size_t findClip(const ModelData& model, const std::string& name) {
    return findClip(model.file, model.clips, name);
}

void cutClip(ClipData& clip, double from, double to) {
    clip.duration = to - from;
    forEachClipChannel(clip, [&](auto& channel) { cutChannel(channel, from, to); });
}

void cutClips(ModelData& model, const std::vector<ClipCut>& cuts, double framesPerSecond) {
    std::vector<std::vector<ClipData>> cutsOfClip(model.clips.size());
    for (const ClipCut& cut : cuts) {
        const std::size_t source = findClip(model, cut.source.empty() ? "0" : cut.source);
        ClipData clip = model.clips[source];
        const double frames = clip.duration * framesPerSecond;
        if (cut.lastFrame > frames + 0.5) {
            throw Error(ErrorCode::NotFound, {.file = model.file},
                        fmt::format("{} ends at frame {}, but {} ends at frame {:.0f}, at {:.4g} frames a second",
                                    quote(cut.name), cut.lastFrame, quote(clip.name), frames, framesPerSecond));
        }
        clip.name = cut.name;
        cutClip(clip, cut.firstFrame / framesPerSecond, cut.lastFrame / framesPerSecond);
        clip.start = 0;
        cutsOfClip[source].push_back(std::move(clip));
    }
    std::vector<ClipData> clips;
    for (std::size_t i = 0; i < cutsOfClip.size(); ++i) {
        if (cutsOfClip[i].empty()) clips.push_back(std::move(model.clips[i]));
        std::ranges::move(cutsOfClip[i], std::back_inserter(clips));
    }
    model.clips = std::move(clips);
}

void keepClips(ModelData& model, const std::vector<std::string>& names) {
    std::vector<ClipData> kept;
    kept.reserve(names.size());
    for (const std::string& name : names) kept.push_back(model.clips[findClip(model, name)]);
    model.clips = std::move(kept);
}

void restoreStarts(Draft& draft) {
    for (ClipData& clip : draft.model.clips) {
        const double start = std::exchange(clip.start, 0);
        if (start < 0) draft.warn(fmt::format("what {} has before frame 0 is left out", quote(clip.name)));
        if (start != 0) cutClip(clip, -start, std::max(clip.duration, -start));
    }
}

void noteMovedStarts(Draft& draft) {
    for (const ClipData& clip : draft.model.clips) {
        const double frame = std::round(clip.start * draft.model.framesPerSecond);
        if (frame == 0) continue;
        draft.changes.push_back(
            fmt::format("Moved {} from frame {} to 0, which fbx-conv does not; --keep-start keeps the frame numbers",
                        quote(clip.name), frame));
    }
}

void keyEveryFrame(Draft& draft, const Limits& limits) {
    const double stated = draft.model.framesPerSecond;
    const double rate = stated >= slowestFrameRate && stated <= 60 ? stated : 30;
    std::size_t keys = 0;
    for (ClipData& clip : draft.model.clips) {
        for (TrackData& track : clip.tracks) {
            forEachChannel(track, [&](auto& channel) {
                fillKeys(channel, rate);
                keys += channel.times.size();
            });
            if (keys > limits.vertices)
                throw limitError({.file = draft.model.file}, "keys", keys, "vertices", limits.vertices);
        }
    }
}

void tidyClips(Draft& draft) {
    constexpr double shortest = 1e-4;
    constexpr double lengthOfAPose = 1.0 / 30;
    std::vector<ClipData>& clips = draft.model.clips;
    std::set<std::string> renamed;
    std::set<std::string> seen;
    for (const ClipData& clip : clips) {
        if (!seen.insert(clip.name).second) renamed.insert(clip.name);
    }
    draft.note("Numbered the clips that share a name", renamed);
    UniqueNames().renameRepeats(clips, &ClipData::name, "clip");

    for (ClipData& clip : clips) {
        dropRepeatedTracks(clip);
        cutClip(clip, 0, clip.duration < shortest ? 0 : clip.duration);
        if (clip.duration == 0) clip.duration = lengthOfAPose;
        for (TrackData& track : clip.tracks) dropRedundantKeys(track);
        for (MorphTrackData& track : clip.morphTracks) dropRedundantKeys(track);
    }
}

}  // namespace s3d::detail
