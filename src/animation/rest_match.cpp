#include "animation/rest_match.h"

#include <algorithm>
#include <cmath>

#include "formats/model/channel_sampling.h"

namespace s3d::detail {
namespace {

constexpr glm::quat unturned{1, 0, 0, 0};

float degreesBetween(glm::vec3 a, glm::vec3 b) {
    return glm::degrees(std::acos(std::clamp(glm::dot(glm::normalize(a), glm::normalize(b)), -1.0f, 1.0f)));
}

bool areTurnedAlike(glm::quat a, glm::quat b) {
    return keyDistance(a, b) < glm::radians(10.0f);
}

bool hasAbove(std::span<const std::uint32_t> parents, std::uint32_t joint, std::uint32_t ancestor) {
    while (joint != noIndex && joint != ancestor) joint = parents[joint];
    return joint != noIndex;
}

}  // namespace

WorldPose::WorldPose(std::span<const NodeData> nodes, std::span<const Trs> locals) {
    for (std::size_t i = 0; i < nodes.size(); ++i) add(nodes[i], locals[i]);
}

void WorldPose::add(const NodeData& node, const Trs& local) {
    matrices.push_back(matrixAbove(node) * local.matrix());
    rotations.push_back(rotationAbove(node) * local.rotation);
}

glm::mat4 WorldPose::matrixAbove(const NodeData& node) const {
    return node.parent == noIndex ? glm::mat4(1) : matrices[node.parent];
}

glm::quat WorldPose::rotationAbove(const NodeData& node) const {
    return node.parent == noIndex ? unturned : rotations[node.parent];
}

RestMatch::RestMatch(const ModelData& model, const ModelData& source, std::span<const std::uint32_t> pairs)
    : nodes_(model.nodes),
      sourceNodes_(source.nodes),
      modelRest_(nodes_, bindPoseOf(nodes_)),
      sourceRest_(sourceNodes_, bindPoseOf(sourceNodes_)),
      sources_(nodes_.size(), noIndex),
      pairedParents_(sources_),
      parentsInSource_(sources_) {
    std::vector<std::uint32_t> atOrAbove(pairs.size());
    for (std::uint32_t node = 0; node < pairs.size(); ++node) {
        const std::uint32_t parent = sourceNodes_[node].parent;
        const std::uint32_t above = parent == noIndex ? noIndex : atOrAbove[parent];
        atOrAbove[node] = pairs[node] == noIndex ? above : pairs[node];
        if (pairs[node] == noIndex) continue;
        sources_[pairs[node]] = node;
        parentsInSource_[pairs[node]] = above;
    }
    for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
        const std::uint32_t parent = nodes_[joint].parent;
        if (parent != noIndex) pairedParents_[joint] = sources_[parent] == noIndex ? pairedParents_[parent] : parent;
    }
    findBones();
    findFacing();
}

void RestMatch::findBones() {
    for (std::uint32_t end = 0; end < nodes_.size(); ++end) {
        // The offset from a root node to the hips says nothing about the figure's build.
        if (sources_[end] == noIndex || partOf(end) == BodyPart::Hips) continue;
        const std::uint32_t leader = leaderOf(end);
        const std::uint32_t start = leader == noIndex ? pairedParents_[end] : leader;
        if (start == noIndex || !hasAbove(parentsInSource_, end, start)) continue;
        const Bone bone{start, end, modelRest_.position(end) - modelRest_.position(start),
                        sourceRest_.position(sources_[end]) - sourceRest_.position(sources_[start])};
        // Coincident joints are apart only by rounding noise, which has no direction.
        const auto hasLength = [](glm::vec3 along, glm::vec3 at) {
            return glm::length(along) > 1e-4f * glm::length(at);
        };
        if (hasLength(bone.inModel, modelRest_.position(end)) &&
            hasLength(bone.inSource, sourceRest_.position(sources_[end])))
            bones_.push_back(bone);
    }
}

void RestMatch::findFacing() {
    // Each bone votes by its length, so fingers count for little.
    glm::mat3 votes(0);
    float total = 0;
    for (const Bone& bone : bones_) {
        const BodyPart part = partOf(bone.start);
        // Arms and legs hang differently in a T pose and an A pose, so they count for less than the trunk.
        const float weight = part > BodyPart::Shoulder ? 0.25f : 1;
        votes += glm::outerProduct(bone.inModel, glm::normalize(bone.inSource)) * weight;
        total += glm::length(bone.inModel) * weight;
    }
    // A small bias makes the smallest rotation win where the bones do not decide.
    votes += glm::mat3(0.02f * total);
    const auto scoreOf = [&votes](const glm::mat3& turn) {
        return glm::dot(turn[0], votes[0]) + glm::dot(turn[1], votes[1]) + glm::dot(turn[2], votes[2]);
    };
    facing_ = glm::quat_cast(std::ranges::max(quarterTurns(), {}, scoreOf));
}

BodyPart RestMatch::partOf(std::uint32_t joint) const {
    const BodyPart own = humanoidBoneOf(nodes_[joint].name).part;
    return own != BodyPart::Unknown ? own : humanoidBoneOf(sourceNodes_[sources_[joint]].name).part;
}

std::uint32_t RestMatch::leaderOf(std::uint32_t joint) const {
    // Biped parents the thighs to the spine and the clavicles to the neck, unlike other rigs, so those parents are
    // skipped.
    const BodyPart part = partOf(joint);
    const auto isPassedOver = [&](BodyPart other) {
        return (part == BodyPart::UpperLeg && other == BodyPart::Spine) ||
               (part == BodyPart::Shoulder && other == BodyPart::Neck);
    };
    std::uint32_t above = parentsInSource_[joint];
    while (above != noIndex && isPassedOver(partOf(above))) above = parentsInSource_[above];
    return above == noIndex || hasAbove(pairedParents_, joint, above) ? noIndex : above;
}

bool RestMatch::shareTree() const {
    for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
        if (sources_[joint] == noIndex || !nodes_[joint].bone) continue;
        const NodeData& counterpart = sourceNodes_[sources_[joint]];
        const std::uint32_t parent = nodes_[joint].parent;
        const bool hangsOnBone = pairedParents_[joint] != noIndex && nodes_[pairedParents_[joint]].bone;
        const bool agrees = hangsOnBone ? counterpart.parent != noIndex && sources_[parent] == counterpart.parent
                                        : areTurnedAlike(modelRest_.rotationAbove(nodes_[joint]),
                                                         sourceRest_.rotationAbove(counterpart));
        if (!agrees) return false;
    }
    return true;
}

/// A bone points the same way in its joint's space in any pose, so directions can always be compared. A difference in
/// roll can be seen only if the two rest poses are the same.
bool RestMatch::differInAxes() const {
    std::size_t count = 0;
    std::size_t pointElsewhere = 0;
    bool posesDiffer = false;
    bool isRolled = false;
    for (const Bone& bone : bones_) {
        if (!nodes_[bone.start].bone) continue;
        ++count;
        const glm::quat own = modelRest_.rotations[bone.start];
        const glm::quat other = sourceRest_.rotations[sources_[bone.start]];
        if (degreesBetween(glm::inverse(own) * bone.inModel, glm::inverse(other) * bone.inSource) > 25)
            ++pointElsewhere;
        posesDiffer = posesDiffer || degreesBetween(bone.inModel, facing_ * bone.inSource) > 5;
        isRolled = isRolled || !areTurnedAlike(own, facing_ * other);
    }
    // A few bones in a line do not tell which way the rigs face, and therefore not whether one is rolled.
    return 3 * pointElsewhere > count || (isRolled && !posesDiffer && count > 3);
}

bool RestMatch::differInProportions() const {
    const float whole = proportion();
    std::size_t count = 0;
    std::size_t unlike = 0;
    for (const Bone& bone : bones_) {
        if (!nodes_[bone.start].bone) continue;
        ++count;
        if (std::abs(std::log(glm::length(bone.inModel) / glm::length(bone.inSource) / whole)) > 0.15f) ++unlike;
    }
    return 3 * unlike > count;
}

float RestMatch::proportion() const {
    glm::vec2 legs(0);
    glm::vec2 all(0);
    for (const Bone& bone : bones_) {
        const BodyPart part = partOf(bone.start);
        const glm::vec2 lengths(glm::length(bone.inModel), glm::length(bone.inSource));
        all += lengths;
        if (part == BodyPart::UpperLeg || part == BodyPart::LowerLeg) legs += lengths;
    }
    return legs.y > 0 ? legs.x / legs.y : all.y > 0 ? all.x / all.y : 1;
}

std::vector<glm::quat> RestMatch::rotationOffsets() const {
    std::vector<std::vector<const Bone*>> bonesFrom(nodes_.size());
    for (const Bone& bone : bones_) bonesFrom[bone.start].push_back(&bone);
    std::vector<glm::quat> corrections(nodes_.size(), unturned);
    std::vector<glm::quat> offsets(nodes_.size(), unturned);
    for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
        if (sources_[joint] == noIndex) continue;
        const BodyPart part = partOf(joint);
        // A foot stands flat in both rigs, however the leg above it had to turn.
        glm::quat& correction = corrections[joint];
        if (pairedParents_[joint] != noIndex && part != BodyPart::Foot) correction = corrections[pairedParents_[joint]];
        // The curve of the spine and the slopes of shoulders, hands and feet belong to the figure's build and not to
        // its pose, so they are not corrected.
        const bool isBuild = (part != BodyPart::Unknown && part <= BodyPart::Shoulder) || part >= BodyPart::Foot ||
                             part == BodyPart::Hand;
        if (bonesFrom[joint].size() == 1 && !isBuild && (nodes_[joint].bone || pairedParents_[joint] != noIndex)) {
            const Bone& bone = *bonesFrom[joint].front();
            correction = glm::normalize(glm::quat(glm::normalize(correction * bone.inModel),
                                                  glm::normalize(facing_ * bone.inSource))) *
                         correction;
        }
        offsets[joint] =
            glm::inverse(facing_ * sourceRest_.rotations[sources_[joint]]) * correction * modelRest_.rotations[joint];
    }
    return offsets;
}

}  // namespace s3d::detail
