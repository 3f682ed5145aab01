#include "animation/foreign_clips.h"

#include <cmath>
#include <deque>
#include <stdexcept>

#include "animation/joint_matching.h"
#include "core/diagnostics.h"
#include "formats/model/morphs.h"

namespace s3d::detail {
namespace {

/// A bound clip, and all that it points into.
struct ForeignClip {
    std::shared_ptr<const Rig> rig;
    std::shared_ptr<const Rig> source;
    std::deque<TrackData> retargeted{};
    BoundClip bound{};
};

/// Both heights are taken in the space of the parent, so that a difference of units between the files cancels too.
float proportionOf(const Rig& rig, const Rig& source, std::span<const TrackData* const> tracks) {
    const auto lengthAt = [](const Rig& of, std::size_t joint) {
        return glm::length(of.skeleton().joints()[joint].rest.translation());
    };
    const std::span trunk = rig.trunk();
    for (auto joint = trunk.rbegin(); joint != trunk.rend(); ++joint) {
        if (tracks[*joint] == nullptr || lengthAt(rig, *joint) == 0) continue;
        const std::optional twin = source.skeleton().find(tracks[*joint]->node);
        if (twin && lengthAt(source, *twin) > 0) return lengthAt(rig, *joint) / lengthAt(source, *twin);
    }
    float own = 0;
    float other = 0;
    for (std::uint32_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint] == nullptr || std::ranges::binary_search(trunk, joint)) continue;
        own += lengthAt(rig, joint);
        other += glm::length(tracks[joint]->translation.values.front());
    }
    return own > 0 && other > 0 ? own / other : 1;
}

void retarget(std::span<const TrackData*> tracks, float rootScale, ForeignClip& clip) {
    for (std::uint32_t joint = 0; joint < tracks.size(); ++joint) {
        if (tracks[joint] == nullptr) continue;
        TrackData& track = clip.retargeted.emplace_back(clip.rig->restLocal(joint).heldAs(tracks[joint]->node));
        track.rotation = tracks[joint]->rotation;
        if (std::ranges::binary_search(clip.rig->trunk(), joint)) {
            track.translation = tracks[joint]->translation;
            for (glm::vec3& key : track.translation.values) key *= rootScale;
        }
        tracks[joint] = &track;
    }
}

void bindTracks(std::size_t index, const BindOptions& options, ForeignClip& clip) {
    const ModelData& model = clip.rig->model();
    const ModelData& other = clip.source->model();
    const ClipData& data = other.clips[index];
    std::vector<std::string_view> names;
    names.reserve(data.tracks.size());
    for (const TrackData& track : data.tracks) names.emplace_back(track.node);

    const std::vector<std::uint32_t> joints = matchJoints(model, names);
    std::vector<const TrackData*> tracks(model.nodes.size());
    std::vector<std::string> unmatched;
    for (std::size_t i = 0; i < joints.size(); ++i) {
        if (joints[i] == noIndex) {
            unmatched.emplace_back(names[i]);
        } else {
            tracks[joints[i]] = &data.tracks[i];
        }
    }
    const MorphBinding morphs = bindMorphTracks(model.morphTargets, data);
    for (const MorphTrackData* track : morphs.unmatched) {
        names.emplace_back(track->name);
        unmatched.push_back(track->name);
    }
    if (unmatched.size() == names.size() && morphs.channels.empty())
        throw noMatchError(model, other, "the clip " + quote(data.name), names);

    if (options.retarget)
        retarget(tracks, options.rootScale.value_or(proportionOf(*clip.rig, *clip.source, tracks)), clip);
    clip.bound = clip.rig->bind(*clip.source, index, std::move(tracks));
    clip.bound.unmatchedTracks = std::move(unmatched);
}

}  // namespace

Clip ForeignClips::bind(const std::shared_ptr<const Rig>& rig, const std::shared_ptr<const Rig>& source,
                        std::size_t index, const BindOptions& options) {
    if (!std::isfinite(options.rootScale.value_or(1))) throw std::invalid_argument("bindClip: the scale is not finite");
    const std::scoped_lock lock(mutex_);
    // While a clip lives, so does its source, and no other can have that address.
    std::erase_if(bound_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const BoundClip>& known =
        bound_[{&source->model().clips[index], options.retarget, options.rootScale}];
    std::shared_ptr<const BoundClip> bound = known.lock();
    if (!bound) {
        const auto clip = std::make_shared<ForeignClip>(ForeignClip{rig, source});
        bindTracks(index, options, *clip);
        known = bound = {clip, &clip->bound};
    }
    return ClipAccess::whole(std::move(bound));
}

}  // namespace s3d::detail
