#include "animation/foreign_clips.h"

#include <cmath>
#include <stdexcept>

#include "animation/joint_matching.h"
#include "animation/retargeting.h"
#include "core/diagnostics.h"
#include "formats/model/morphs.h"

namespace s3d::detail {
namespace {

/// A bound clip, together with the owners of all that it points into.
struct ForeignClip {
    std::shared_ptr<const Rig> rig;
    std::shared_ptr<const Rig> source;
    std::vector<std::optional<TrackData>> retargeted{};
    BoundClip bound{};
};

void bindTracks(std::size_t index, const BindOptions& options, ForeignClip& clip) {
    const ModelData& model = clip.rig->model();
    const ModelData& other = clip.source->model();
    const ClipData& data = other.clips[index];
    const RigPairing pairing = pairRigs(model, other, data, options);
    std::vector<std::string_view> names;
    std::vector<const TrackData*> tracks(model.nodes.size());
    std::vector<std::string> unmatched;
    for (std::size_t i = 0; i < data.tracks.size(); ++i) {
        names.emplace_back(data.tracks[i].node);
        if (pairing.ofTracks[i] == noIndex) {
            unmatched.emplace_back(names[i]);
        } else {
            tracks[pairing.ofTracks[i]] = &data.tracks[i];
        }
    }
    const MorphBinding morphs = bindMorphTracks(model.morphTargets, data);
    for (const MorphTrackData* track : morphs.unmatched) {
        names.emplace_back(track->name);
        unmatched.push_back(track->name);
    }
    if (unmatched.size() == names.size() && morphs.channels.empty())
        throw noMatchError(model, other, "the clip " + quote(data.name), names);

    if (options.retarget) clip.retargeted = retarget(*clip.rig, other, data, pairing, options.rootScale);
    for (std::size_t joint = 0; joint < clip.retargeted.size(); ++joint) {
        const std::optional<TrackData>& track = clip.retargeted[joint];
        tracks[joint] = track ? &*track : nullptr;
    }
    clip.bound = clip.rig->bind(*clip.source, index, std::move(tracks));
    clip.bound.unmatchedTracks = std::move(unmatched);
}

}  // namespace

Clip ForeignClips::bind(const std::shared_ptr<const Rig>& rig, const std::shared_ptr<const Rig>& source,
                        std::size_t index, const BindOptions& options) {
    if (!std::isfinite(options.rootScale.value_or(1))) throw std::invalid_argument("bindClip: the scale is not finite");
    const std::scoped_lock lock(mutex_);
    // The keys hold addresses of source clips. A live entry keeps its source alive, so only expired entries can be
    // stale.
    std::erase_if(bound_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const BoundClip>& known =
        bound_[{&source->model().clips[index], options.retarget, options.rootScale, options.jointNames}];
    std::shared_ptr<const BoundClip> bound = known.lock();
    if (!bound) {
        const auto clip = std::make_shared<ForeignClip>(ForeignClip{rig, source});
        bindTracks(index, options, *clip);
        bound = {clip, &clip->bound};
        known = bound;
    }
    return ClipAccess::whole(std::move(bound));
}

}  // namespace s3d::detail
