#include "animation/rig.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "animation/clip_bounds.h"
#include "animation/pose_kernels.h"
#include "core/diagnostics.h"
#include "formats/model/morphs.h"

namespace s3d::detail {
namespace {

bool staysWithin(std::span<const Channel<float>* const> channels, std::span<const WeightRange> ranges) {
    for (std::size_t target = 0; target < channels.size(); ++target) {
        const auto isWithin = [&](float weight) { return ranges[target].contains(weight); };
        if (channels[target] != nullptr && !std::ranges::all_of(channels[target]->values, isWithin)) return false;
    }
    return true;
}

/// The longest diagonal of a joint's box, in model space. Adding a clip's morph weights to others moves no vertex
/// further than this, since the boxes span the weights' ranges.
float largestBoxDiagonal(std::span<const AABB> jointBoxes, std::span<const float> stretches) {
    float largest = 0;
    for (std::size_t i = 0; i < jointBoxes.size(); ++i)
        largest = std::max(largest, glm::length(jointBoxes[i].size()) * stretches[i]);
    return largest;
}

}  // namespace

Affine Submesh::transformIn(const Pose& pose) const {
    if (boneCount == 0) return pose.joints[joint].affine;
    if (source->skinSpace == noIndex) return {};
    return pose.joints[joint].affine * pose.joints[source->skinSpace].affine.inverse();
}

AABB Submesh::boundsIn(const Pose& pose) const {
    if (boneCount == 0) return storedBoxIn(pose).transformed(transformIn(pose));
    AABB box;
    for (std::uint32_t bone = 0; bone < shape->boneBoxes.size(); ++bone) {
        box.expand(shape->morphedBox(bone, pose.morphWeights).transformed(boneIn(pose, bone)));
    }
    box = shape->weightSums.widen(box);
    return source->skinSpace == noIndex ? box : box.transformed(transformIn(pose));
}

Rig::Rig(const ModelData& model) : model_(&model), skeleton_(model.nodes), clips_(model.clips.size()) {
    layOutJoints();
    matchScaleSigns();
    measureParts();
    collectSubmeshes();
    findMorphRanges();
    findMorphJoints();
    restPose_ = layout_.allocatePose();
    mixJoints(layout_, {}, restPose_);
    computePalette(layout_, restPose_);
    for (const Submesh& submesh : submeshes_) {
        const AABB box = submesh.boundsIn(restPose_);
        restBounds_.expand(box);
        if (!submesh.startsHidden) shownRestBounds_.expand(box);
    }
    collectJointBoxes();
    turningRadii_ = measureTurningRadii(skeleton_, jointBoxes_);
    stretches_ = measureStretches(skeleton_);
    findTrunk();
    deriveTolerances();
    bindClipsAhead();
}

std::uint32_t Rig::joint(std::string_view name) const {
    if (const std::optional found = skeleton_.find(name)) return *found;
    throw unknownNameError(model_->file, "joint", name, skeleton_.joints(), &Skeleton::Joint::name);
}

std::vector<std::uint32_t> Rig::subtree(std::uint32_t joint) const {
    std::vector<std::uint32_t> joints{joint};
    for (std::uint32_t next = joint + 1; next < layout_.parents.size(); ++next) {
        if (std::ranges::binary_search(joints, layout_.parents[next])) joints.push_back(next);
    }
    return joints;
}

const TriangleTree& Rig::triangleTree(const Submesh& submesh) const {
    const MeshData& mesh = model_->meshes[submesh.source->mesh];
    const std::scoped_lock lock(treesMutex_);
    return trees_.try_emplace(submesh.shape, mesh, mesh.parts[submesh.source->part]).first->second;
}

const SkinClusters& Rig::skinClusters(const Submesh& submesh) const {
    const MeshData& mesh = model_->meshes[submesh.source->mesh];
    const std::scoped_lock lock(treesMutex_);
    return clusters_.try_emplace(submesh.shape, mesh, mesh.parts[submesh.source->part]).first->second;
}

const BoundClip& Rig::clip(std::size_t index) const {
    ClipSlot& slot = clips_[index];
    std::call_once(slot.once, [&] {
        std::vector<const TrackData*> tracks(layout_.parents.size());
        for (const TrackData& track : model_->clips[index].tracks) {
            if (const std::optional tracked = skeleton_.find(track.node)) tracks[*tracked] = &track;
        }
        slot.bound = bind(*this, index, std::move(tracks));
        boundBytes_ += std::span(slot.bound.frames).size_bytes() + std::span(slot.bound.groups).size_bytes();
    });
    return slot.bound;
}

void Rig::layOutJoints() {
    const std::span joints = skeleton_.joints();
    layout_.rest.resize((joints.size() + groupSize - 1) / groupSize);
    layout_.restLocals.resize(layout_.rest.size());
    for (LocalGroup& group : layout_.restLocals) group.rotation[3].fill(1);
    for (std::size_t i = 0; i < joints.size(); ++i) {
        layout_.restLocals[i / groupSize].set(i % groupSize, Trs::of(joints[i].rest.toMatrix()));
        const std::uint32_t parent = joints[i].parent;
        layout_.parents.push_back(parent == noIndex ? static_cast<std::uint32_t>(joints.size()) : parent);
        for (std::size_t row = 0; row < 3; ++row) {
            layout_.rest[i / groupSize].rows[row][MatrixGroup::placeOf(i % groupSize)] = joints[i].rest.rows[row];
        }
    }

    for (std::size_t first = 0; first < joints.size(); first += blockSize) {
        std::vector<std::pair<int, std::size_t>> byDepth;
        for (std::size_t i = 0; i < blockSize && first + i < joints.size(); ++i) {
            const std::size_t parent = joints[first + i].parent;
            byDepth.emplace_back(parent != noIndex && parent >= first ? byDepth[parent - first].first + 1 : 0, i);
        }
        std::ranges::sort(byDepth);
        for (const auto& [depth, i] : byDepth) {
            layout_.chain.push_back(
                {layout_.parents[first + i] * sizeof(JointMatrix), (first + i) * sizeof(JointMatrix),
                 i / groupSize * sizeof(MatrixGroup) + MatrixGroup::placeOf(i % groupSize) * sizeof(glm::vec4)});
        }
    }
}

/// Gives the rest pose the scale signs of the first clip. A matrix does not tell which of its axes are negated, and if
/// the decomposition guessed otherwise than the clips, a fade from rest would pass through a scale of 0.
void Rig::matchScaleSigns() {
    if (model_->clips.empty()) return;
    for (const TrackData& track : model_->clips.front().tracks) {
        const std::optional tracked = skeleton_.find(track.node);
        if (!tracked) continue;
        Trs rest = restLocal(*tracked);
        const glm::vec3 flips = glm::sign(rest.scale * track.scale.values.front());
        if (flips.x + flips.y + flips.z != -1 || flips.x * flips.y * flips.z != 1) continue;
        // Negating two axes is a half turn about the third.
        rest.rotation *= glm::quat(0, glm::max(flips, 0.0f));
        rest.scale *= flips;
        layout_.restLocals[*tracked / groupSize].set(*tracked % groupSize, rest);
    }
}

/// Measures each mesh part that is drawn once, however many nodes draw it.
void Rig::measureParts() {
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> skinned;
    for (const NodeData& node : model_->nodes) {
        for (const NodePartData& part : node.parts) skinned[{part.mesh, part.part}] |= !part.bones.empty();
    }
    for (const MeshData& mesh : model_->meshes) shapes_.emplace_back(mesh.parts.size());
    std::vector<std::uint32_t> scratch;
    for (const auto& [place, isSkinned] : skinned) {
        const MeshData& mesh = model_->meshes[place.first];
        shapes_[place.first][place.second] = measurePart(mesh, mesh.parts[place.second], isSkinned, scratch);
    }
}

void Rig::collectSubmeshes() {
    PaletteBuilder palette(layout_, boneTables_);
    const std::vector<bool> shown = shownNodes(model_->nodes);
    for (std::uint32_t joint = 0; joint < model_->nodes.size(); ++joint) {
        const NodeData& node = model_->nodes[joint];
        for (const NodePartData& part : node.parts) {
            const PalettePlace bones = palette.add(part.bones);
            const PartShape& shape = shapes_[part.mesh][part.part];
            submeshes_.push_back(
                {.source = &part,
                 .shape = &shape,
                 .boneTable = bones.table,
                 .name = part.name.empty() ? node.name : part.name,
                 .joint = joint,
                 .material = std::min(part.material, static_cast<std::uint32_t>(model_->materials.size())),
                 .firstBone = bones.first,
                 .boneCount = static_cast<std::uint32_t>(part.bones.size()),
                 .isEmpty = shape.box.empty(),
                 .isMorphed = !shape.morphs.empty(),
                 .hasSkinSpace = part.skinSpace != noIndex,
                 .startsHidden = !shown[joint]});
        }
    }
}

/// Tracks are matched to targets by name alone, which errs on the wide side and spares binding every clip.
void Rig::findMorphRanges() {
    std::map<std::string_view, WeightRange> byName;
    const auto include = [&byName](std::string_view name, std::span<const float> weights) {
        WeightRange& range = byName[name];
        for (const float weight : weights) range = {std::min(range.least, weight), std::max(range.most, weight)};
    };
    for (const ClipData& clip : model_->clips) {
        for (const MorphTrackData& track : clip.morphTracks) include(track.name, track.weight.values);
    }
    for (const MorphTargetData& target : model_->morphTargets) {
        include(target.name, {&target.weight, 1});
        morphRanges_.push_back(byName[target.name]);
        layout_.restMorphWeights.push_back(target.weight);
    }
}

void Rig::findMorphJoints() {
    morphJoints_.resize(morphRanges_.size(), noIndex);
    std::vector<float> largest(morphRanges_.size(), -1);
    for (const Submesh& submesh : submeshes_) {
        const bool rigid = submesh.boneCount == 0;
        for (const MorphBounds& morph : submesh.shape->morphs) {
            if (rigid != (morph.bone == noIndex) || morph.effect <= largest[morph.target]) continue;
            largest[morph.target] = morph.effect;
            morphJoints_[morph.target] =
                rigid ? submesh.joint : layout_.paletteJoints[submesh.paletteIndex(morph.bone)];
        }
    }
}

void Rig::collectJointBoxes() {
    jointBoxes_.resize(layout_.parents.size());
    WeightSums sums;
    bool everySkinIsInModelSpace = true;
    for (const Submesh& submesh : submeshes_) {
        if (submesh.boneCount == 0) {
            jointBoxes_[submesh.joint].expand(submesh.shape->morphedBox(noIndex, morphRanges_));
            continue;
        }
        sums = {std::min(sums.least, submesh.shape->weightSums.least),
                std::max(sums.most, submesh.shape->weightSums.most)};
        everySkinIsInModelSpace = everySkinIsInModelSpace && submesh.source->skinSpace == noIndex;
        for (std::uint32_t bone = 0; bone < submesh.shape->boneBoxes.size(); ++bone) {
            const std::size_t entry = submesh.paletteIndex(bone);
            jointBoxes_[layout_.paletteJoints[entry]].expand(
                submesh.shape->morphedBox(bone, morphRanges_).transformed(layout_.inverseBinds[entry]));
        }
    }
    if (everySkinIsInModelSpace) weightSums_ = sums;
}

/// The trunk is the chain of joints below which all bones of the skins lie. A model without skins is judged by its
/// rigid meshes, and one without meshes by its joints alone.
void Rig::findTrunk() {
    const std::size_t count = layout_.parents.size();
    std::vector<std::uint32_t> carried(count + 1, submeshes_.empty() ? 1 : 0);
    for (const std::uint32_t bone : layout_.paletteJoints) carried[bone] = jointBoxes_[bone].empty() ? 0 : 1;
    if (layout_.paletteJoints.empty()) {
        for (const Submesh& submesh : submeshes_) carried[submesh.joint] = 1;
    }
    for (std::size_t i = count; i-- > 0;) carried[layout_.parents[i]] += carried[i];

    carried.pop_back();
    const auto heaviest = std::ranges::max_element(carried);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (carried[i] == *heaviest && (trunk_.empty() || layout_.parents[i] == trunk_.back())) trunk_.push_back(i);
    }
}

/// An error is judged by how far it moves the vertices below the joint, so a spine gets a tighter tolerance than a
/// finger.
void Rig::deriveTolerances() {
    constexpr float relativeTolerance = 0.0004f;  // The error of each channel, relative to the model's diagonal.
    const std::size_t count = layout_.parents.size();
    const auto restOf = [this](std::size_t joint) -> const Affine& { return restPose_.joints[joint].affine; };

    std::vector<AABB> subtrees(count + 1);
    for (std::size_t joint = count; joint-- > 0;) {
        subtrees[joint].expand(restOf(joint).translation());
        subtrees[joint].expand(jointBoxes_[joint].transformed(restOf(joint)));
        subtrees[layout_.parents[joint]].expand(subtrees[joint]);
    }
    const float diagonal = glm::length((restBounds_.empty() ? subtrees[count] : restBounds_).size());
    for (std::size_t joint = 0; joint < count; ++joint) {
        // A joint that moves no vertex may still carry something that a game attaches.
        const float radius = radiusAbout(restOf(joint).translation(), subtrees[joint]);
        const float lever = radius > 0 ? radius : diagonal / 4;
        // A small part of a large scene is seen from nearby, so its own size limits the error too.
        const float distance = relativeTolerance * std::min(diagonal, 10 * lever);
        const float stretch = largestStretch(restOf(layout_.parents[joint]));
        tolerances_.push_back(
            {.distance = stretch > 0 ? distance / stretch : 0, .angle = lever > 0 ? distance / lever : 0});
    }
}

/// Binding at load time spares the first frame of a clip a hitch. It takes time for every joint, though, so a file with
/// very many joints and clips binds the remaining clips when they are first played.
void Rig::bindClipsAhead() const {
    constexpr std::size_t mostJointsBound = 200'000;
    const std::size_t count = std::min(clips_.size(), mostJointsBound / (layout_.parents.size() + submeshes_.size() +
                                                                         morphRanges_.size() + groupSize));
    for (std::size_t i = 0; i < count; ++i) (void)clip(i);
}

BoundClip Rig::bind(const Rig& source, std::size_t index, std::vector<const TrackData*> tracks) const {
    const ClipData& data = source.clips()[index];
    const std::vector<TrackRange> ranges = measureTracks(tracks);
    BoundClip bound = bindClip(data.duration, ranges, tolerances_);
    if (weightSums_) bound.bounds = weightSums_->widen(boundClip(skeleton_, jointBoxes_, ranges));
    bound.padding = measurePadding(skeleton_, ranges);
    bound.morphChannels = bindMorphTracks(model_->morphTargets, data).channels;
    bound.additivePadding = measureAdditivePadding(skeleton_, ranges);
    if (!bound.morphChannels.empty()) bound.additivePadding.excess += largestBoxDiagonal(jointBoxes_, stretches_);
    if (!staysWithin(bound.morphChannels, morphRanges_)) {
        bound.bounds.reset();
        bound.padding.growth = bound.additivePadding.growth = std::numeric_limits<float>::infinity();
    }
    bound.player = this;
    bound.source = &source;
    bound.index = index;
    bound.tracks = std::move(tracks);
    return bound;
}

}  // namespace s3d::detail
