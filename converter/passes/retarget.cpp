#include "passes/retarget.h"

#include <cmath>

#include <glm/matrix.hpp>

#include "animation/retargeting.h"
#include "formats/model/morphs.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "passes/key_edit.h"

namespace s3d::detail {
namespace {

float uniformScaleOf(const glm::mat4& transform) {
    const auto scale = static_cast<float>(std::cbrt(std::abs(glm::determinant(glm::dmat3(transform)))));
    return std::isnormal(scale) ? scale : 1;
}

/// Maps tracks between two exports of one skeleton, which may differ in unit and in the scale and rotation of their top
/// nodes.
class SkeletonMatch {
public:
    SkeletonMatch(const ModelData& source, const ModelData& target)
        : source_(source),
          target_(target),
          sourceNodes_(indexNodesByName(source.nodes)),
          targetNodes_(indexNodesByName(target.nodes)),
          sourceWorlds_(worldTransforms(source.nodes)),
          targetWorlds_(worldTransforms(target.nodes)) {
        for (const bool bones : {true, false}) {
            for (std::uint32_t i = 0; i < target.nodes.size(); ++i) {
                if (target.nodes[i].bone == bones) byBareName_.try_emplace(withoutNamespace(target.nodes[i].name), i);
            }
        }
        const bool unitsKnown = source.metersPerUnit > 0 && target.metersPerUnit > 0;
        unit_ = unitsKnown ? static_cast<float>(source.metersPerUnit / target.metersPerUnit) : guessUnit();
    }

    /// The length of one source unit, in target units.
    [[nodiscard]] float unit() const { return unit_; }

    [[nodiscard]] std::uint32_t targetOf(const std::string& name) const {
        if (const auto exact = targetNodes_.find(name); exact != targetNodes_.end()) return exact->second;
        const auto bare = byBareName_.find(withoutNamespace(name));
        return bare == byBareName_.end() ? noIndex : bare->second;
    }

    /// Brings a track into the space of the target's parent. `sourceTracks` are the source clip's tracks, by node.
    void convert(TrackData& track, std::uint32_t to, std::span<const TrackData* const> sourceTracks) const {
        const auto from = sourceNodes_.find(track.node);
        track.node = target_.nodes[to].name;
        if (from == sourceNodes_.end()) {
            for (glm::vec3& translation : track.translation.values) translation *= unit_;
            return;
        }
        const std::uint32_t fromParent = source_.nodes[from->second].parent;
        const std::uint32_t toParent = target_.nodes[to].parent;
        // A parent that is not a bone and is not animated, such as an armature, may be rotated differently in the other
        // file.
        if (parentsMatch(from->second, to) && (source_.nodes[fromParent].bone || sourceTracks[fromParent] != nullptr)) {
            transformTrack(track, glm::mat3(scaleBetween(fromParent, toParent)));
        } else {
            const glm::mat4 above = fromParent == noIndex ? glm::mat4(1) : sourceWorlds_[fromParent];
            const glm::mat4 below = toParent == noIndex ? glm::mat4(1) : glm::inverse(targetWorlds_[toParent]);
            transformTrack(track, below * glm::mat4(glm::mat3(unit_)) * above);
        }
        for (glm::vec3& scale : track.scale.values) scale /= scaleBetween(from->second, to);
    }

private:
    [[nodiscard]] bool parentsMatch(std::uint32_t from, std::uint32_t to) const {
        const std::uint32_t fromParent = source_.nodes[from].parent;
        const std::uint32_t toParent = target_.nodes[to].parent;
        return fromParent != noIndex && toParent != noIndex && targetOf(source_.nodes[fromParent].name) == toParent;
    }

    /// The factor that converts a length in the space of the source's node `from` to that of the target's node `to`.
    [[nodiscard]] float scaleBetween(std::uint32_t from, std::uint32_t to) const {
        // Files may be saved in any pose, so a bone's scale counts as a change of unit only beyond this factor.
        constexpr float widestPose = 20;
        const NodeData& node = source_.nodes[from];
        const float own = uniformScaleOf(node.transform) / uniformScaleOf(target_.nodes[to].transform);
        const bool isPose = node.bone && own < widestPose && own > 1 / widestPose;
        if (parentsMatch(from, to)) return scaleBetween(node.parent, target_.nodes[to].parent) * (isPose ? 1 : own);
        return unit_ * uniformScaleOf(sourceWorlds_[from]) / uniformScaleOf(targetWorlds_[to]) / (isPose ? own : 1);
    }

    /// Guesses the unit from the lengths of bones. Characters differ in size too, so the ratio is rounded to a power of
    /// ten.
    [[nodiscard]] float guessUnit() const {
        std::vector<float> ratios;
        for (std::uint32_t from = 0; from < source_.nodes.size(); ++from) {
            const std::uint32_t to = targetOf(source_.nodes[from].name);
            if (to == noIndex || !parentsMatch(from, to)) continue;
            ratios.push_back(glm::distance(targetWorlds_[to][3], targetWorlds_[target_.nodes[to].parent][3]) /
                             glm::distance(sourceWorlds_[from][3], sourceWorlds_[source_.nodes[from].parent][3]));
        }
        // A file of clips alone has its bones' lengths in the keys.
        for (std::size_t clip = 0; source_.nodes.empty() && clip < source_.clips.size(); ++clip) {
            for (const TrackData& track : source_.clips[clip].tracks) {
                const std::uint32_t to = targetOf(track.node);
                if (to == noIndex || target_.nodes[to].parent == noIndex) continue;
                ratios.push_back(glm::length(glm::vec3(target_.nodes[to].transform[3])) /
                                 glm::length(track.translation.values.front()));
            }
        }
        std::erase_if(ratios, [](float ratio) { return !std::isnormal(ratio); });
        if (ratios.empty()) return 1;
        std::ranges::sort(ratios);
        return std::pow(10.0f, std::round(std::log10(ratios[ratios.size() / 2])));
    }

    const ModelData& source_;
    const ModelData& target_;
    std::unordered_map<std::string, std::uint32_t> sourceNodes_;
    std::unordered_map<std::string, std::uint32_t> targetNodes_;
    std::unordered_map<std::string_view, std::uint32_t> byBareName_;
    std::vector<glm::mat4> sourceWorlds_;
    std::vector<glm::mat4> targetWorlds_;
    float unit_ = 1;
};

/// Gives clips their tracks: retargeted, or else only converted for the unit and the top nodes.
class TrackAdder {
public:
    TrackAdder(const ModelData& source, const BindOptions& options, const ModelData& model)
        : match(source, model), source_(source), options_(options), model_(model) {}

    void addTracks(const ClipData& stored, ClipData& clip) {
        const RigPairing pairing = pairRigs(model_, source_, stored, {true, options_.rootScale, options_.jointNames});
        if (options_.retarget || needsRetargeting(model_, source_, pairing)) {
            addRetargeted(stored, pairing, clip);
            return;
        }
        const std::vector sourceTracks = tracksByNode(source_.nodes, stored);
        for (const TrackData& track : stored.tracks) {
            const std::uint32_t node = match.targetOf(track.node);
            if (node == noIndex) {
                unmatched.insert(track.node);
            } else {
                match.convert(clip.tracks.emplace_back(track), node, sourceTracks);
            }
        }
    }

    SkeletonMatch match;
    std::set<std::string> unmatched;   ///< Tracks that found no node of their name.
    std::set<std::string> unpaired;    ///< Tracks of retargeted clips that have no counterpart.
    std::set<std::string> retargeted;  ///< The names of the clips that were retargeted.

private:
    void addRetargeted(const ClipData& stored, const RigPairing& pairing, ClipData& clip) {
        for (std::size_t i = 0; i < stored.tracks.size(); ++i) {
            if (pairing.ofTracks[i] == noIndex) unpaired.insert(stored.tracks[i].node);
        }
        // A `Rig` binds all its model's clips, which would be wasted work here.
        ModelData still = model_;
        still.clips.clear();
        for (std::optional<TrackData>& track : retarget(Rig(still), source_, stored, pairing, options_.rootScale)) {
            if (track) clip.tracks.push_back(std::move(*track));
        }
        retargeted.insert(clip.name);
    }

    const ModelData& source_;
    const BindOptions& options_;
    const ModelData& model_;
};

}  // namespace

void addClipsOf(const ModelData& source, const BindOptions& options, Draft& draft) {
    constexpr std::size_t mostListed = 30;
    TrackAdder adder(source, options, draft.model);
    std::vector<ClipData>& clips = draft.model.clips;
    std::set<std::string>& unmatched = adder.unmatched;
    std::set<std::string> replaced;
    for (const ClipData& stored : source.clips) {
        ClipData clip{.name = stored.name, .duration = stored.duration, .start = stored.start};
        adder.addTracks(stored, clip);
        const MorphBinding morphs = bindMorphTracks(draft.model.morphTargets, stored);
        for (const MorphTrackData* track : morphs.unmatched) unmatched.insert(track->name);
        for (std::size_t i = 0; i < morphs.channels.size(); ++i) {
            const MorphTargetData& target = draft.model.morphTargets[i];
            if (morphs.channels[i] != nullptr)
                clip.morphTracks.push_back({target.name, target.mesh, *morphs.channels[i]});
        }
        if (clip.tracks.empty() && clip.morphTracks.empty()) {
            unmatched.merge(adder.unpaired);
            throw Error(ErrorCode::NotFound, {.file = source.file},
                        fmt::format("the clip {} moves no node of {}; it has tracks for {}", quote(clip.name),
                                    draft.model.file, unmatched.empty() ? "nothing" : listNames(unmatched)));
        }
        const auto namesake = std::ranges::find(clips, clip.name, &ClipData::name);
        if (namesake != clips.end()) replaced.insert(clip.name);
        (namesake == clips.end() ? clips.emplace_back() : *namesake) = std::move(clip);
    }
    draft.note("Replaced by a clip of " + source.file, replaced);
    draft.note("Retargeted from the rig of " + source.file, adder.retargeted);
    draft.noteLoss("Found no counterpart for the bones", adder.unpaired);
    const SkeletonMatch& match = adder.match;
    if (adder.retargeted.size() < source.clips.size() && std::abs(match.unit() - 1) > 1e-4f) {
        draft.changes.push_back(
            fmt::format("Scaled the clips of {} by {:.4g}, to the model's unit", source.file, match.unit()));
    }
    if (!unmatched.empty()) {
        draft.warn(
            fmt::format("it has no node for these tracks of {}: {}", source.file, listNames(unmatched, mostListed)));
    }
}

}  // namespace s3d::detail
