#include "animation/spine/bone_tree.h"

#include <algorithm>

namespace s3d::detail::spine {
namespace {

SPRITE3D_ALWAYS_INLINE glm::mat2 axesOf(const Local& local, float rotation) {
    const glm::vec2 x = directionOf(rotation + local.shear.x);
    const glm::vec2 y = leftOf(local.shear.x == local.shear.y ? x : directionOf(rotation + local.shear.y));
    return {x * local.scale.x, y * local.scale.y};
}

/// The unit axes of a bone that does not inherit scale, given the direction of its rotation in the world.
glm::mat2 unscaledFrame(glm::vec2 direction, const glm::mat2& parent, Inheritance inheritance) {
    const bool mirrored = inheritance == Inheritance::NoScale && glm::determinant(parent) < 0;
    const glm::vec2 along = unitOf(direction);
    return {along, mirrored ? -leftOf(along) : leftOf(along)};
}

/// The parent's scale along its X axis and across it, without its rotation.
glm::mat2 stretchOf(const glm::mat2& parent) {
    const glm::vec2 along = unitOf(parent[0]);
    const float length = glm::length(parent[0]);
    const float across = length > 1e-6f ? std::abs(glm::determinant(parent)) / length : glm::length(parent[1]);
    return glm::outerProduct(along, along) * length + glm::outerProduct(leftOf(along), leftOf(along)) * across;
}

template <typename PointAt>
void placePoints(const Geometry& geometry, PointAt pointAt, const BoneTree& bones, std::uint32_t slotBone,
                 std::span<glm::vec2> out) {
    if (geometry.vertexEnds.empty()) {
        const Transform2 world = bones.world(slotBone);
        for (std::size_t i = 0; i < out.size(); ++i) out[i] = world(pointAt(i));
        return;
    }
    // Local copies of the pointers, so that the compiler need not reload them after each store to `out`.
    const Transform2* const worlds = &bones.world(0);
    const Geometry::Influence* const influences = geometry.influences.data();
    const std::uint32_t* const vertexEnds = geometry.vertexEnds.data();
    std::size_t i = 0;
    for (std::size_t vertex = 0; vertex < out.size(); ++vertex) {
        // The low lanes sum the terms of the bones' X axes and origins, and the high lanes those of their Y axes.
        Float4 sum{};
        for (const std::uint32_t end = vertexEnds[vertex]; i < end; ++i) {
            const Transform2& bone = worlds[influences[i].bone];
            const glm::vec2 point = pointAt(i);
            const Float4 origin{bone.origin.x, bone.origin.y, 0, 0};
            sum += (loadBytes(&bone.axes) * Float4{point.x, point.x, point.y, point.y} + origin) * influences[i].weight;
        }
        sum += highHalves(sum, sum);
        out[vertex] = {sum[0], sum[1]};
    }
}

}  // namespace

BoneTree::BoneTree(std::span<const Bone> bones)
    : bones_(bones), locals_(bones.size()), worlds_(bones.size()), edits_(bones.size()), subtreeEnds_(bones.size()) {
    for (auto i = static_cast<std::uint32_t>(bones.size()); i-- > 0;) {
        subtreeEnds_[i] = std::max(subtreeEnds_[i], i + 1);
        const std::uint32_t parent = bones[i].parent;
        if (parent != noIndex) subtreeEnds_[parent] = std::max(subtreeEnds_[parent], subtreeEnds_[i]);
    }
}

void BoneTree::reset(std::span<const float> values) {
    // Bones are processed in chunks, so that the compiler can vectorise the loop over their sines.
    constexpr std::uint32_t chunkSize = 32;
    for (std::uint32_t first = 0; first < bones_.size(); first += chunkSize) {
        const std::uint32_t count = std::min(chunkSize, static_cast<std::uint32_t>(bones_.size()) - first);
        std::array<float, chunkSize> angles{};
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::span own = values.subspan(bones_[first + i].channels);
            Local& local = locals_[first + i];
            local.position = {own[BoneChannel::X], own[BoneChannel::Y]};
            local.rotation = own[BoneChannel::Rotation];
            local.scale = {own[BoneChannel::ScaleX], own[BoneChannel::ScaleY]};
            local.shear = {own[BoneChannel::ShearX], own[BoneChannel::ShearY]};
            local.inheritance = static_cast<Inheritance>(pickedBy(own[BoneChannel::Inheritance]));
            if (isModerateAngle(local.rotation)) angles[i] = local.rotation;
        }
        std::array<glm::vec2, chunkSize> rotations;
        for (std::uint32_t i = 0; i < count; ++i) rotations[i] = directionOfModerate(angles[i]);
        for (std::uint32_t i = 0; i < count; ++i) {
            const Local& local = locals_[first + i];
            if (local.inheritance == Inheritance::All && local.shear == glm::vec2(0) && local.rotation == angles[i]) {
                inherit(first + i, {rotations[i] * local.scale.x, leftOf(rotations[i]) * local.scale.y});
            } else {
                deriveWorld(first + i);
            }
        }
    }
}

SPRITE3D_ALWAYS_INLINE void BoneTree::inherit(std::uint32_t bone, const glm::mat2& axes) {
    const Transform2& parent = parentOf(bone);
    const Float4 outer = loadBytes(&parent.axes);
    const Float4 x = lowHalves(outer, outer);
    const Float4 y = highHalves(outer, outer);
    store(
        x * Float4{axes[0].x, axes[0].x, axes[1].x, axes[1].x} + y * Float4{axes[0].y, axes[0].y, axes[1].y, axes[1].y},
        &worlds_[bone].axes);
    worlds_[bone].origin = parent(locals_[bone].position);
}

glm::mat2 BoneTree::rotationSpace(std::uint32_t bone) const {
    const Inheritance inheritance = locals_[bone].inheritance;
    if (inheritance == Inheritance::OnlyTranslation) return Transform2().axes;
    const glm::mat2 parent = parentOf(bone).axes;
    return inheritance == Inheritance::NoRotationOrReflection ? stretchOf(parent) : parent;
}

Local& BoneTree::editLocal(std::uint32_t bone) {
    mark(bone, Edit::Local);
    return locals_[bone];
}

Transform2& BoneTree::editWorld(std::uint32_t bone) {
    mark(bone, Edit::World);
    return worlds_[bone];
}

void BoneTree::mark(std::uint32_t bone, Edit edit) {
    edits_[bone] = edit;
    firstEdited_ = std::min(firstEdited_, bone);
    editedEnd_ = std::max(editedEnd_, subtreeEnds_[bone]);
}

void BoneTree::propagateEdits() {
    if (firstEdited_ == noIndex) return;
    for (std::uint32_t i = firstEdited_; i < editedEnd_; ++i) {
        const std::uint32_t parent = bones_[i].parent;
        if (edits_[i] == Edit::None && parent != noIndex && edits_[parent] != Edit::None) edits_[i] = Edit::Local;
        if (edits_[i] == Edit::Local) deriveWorld(i);
        if (edits_[i] == Edit::World) deriveLocal(i);
    }
    std::fill(edits_.begin() + firstEdited_, edits_.begin() + editedEnd_, Edit::None);
    editedEnd_ = 0;
    firstEdited_ = noIndex;
}

void BoneTree::deriveWorld(std::uint32_t bone) {
    const Local& local = locals_[bone];
    if (local.inheritance == Inheritance::All) return inherit(bone, axesOf(local, local.rotation));
    const glm::mat2 space = rotationSpace(bone);
    worlds_[bone] = {
        dropsScale(local.inheritance)
            ? unscaledFrame(space * directionOf(local.rotation), space, local.inheritance) * axesOf(local, 0)
            : space * axesOf(local, local.rotation),
        parentOf(bone)(local.position)};
}

/// Decomposes a world transform into local values. All shear is assigned to the Y axis, and so is a reflection.
void BoneTree::deriveLocal(std::uint32_t bone) {
    const Transform2& world = worlds_[bone];
    const Transform2 parent = parentOf(bone);
    const glm::mat2 space = rotationSpace(bone);
    Local& local = locals_[bone];
    glm::mat2 axes = inverseOf(space) * world.axes;
    local.position = inverseOf(parent.axes) * (world.origin - parent.origin);
    local.rotation = angleOf(axes[0]);
    if (dropsScale(local.inheritance))
        axes = glm::transpose(unscaledFrame(world.axes[0], space, local.inheritance)) * world.axes;
    const float handedness = glm::determinant(axes) < 0 ? -1 : 1;
    const glm::vec2 along = unitOf(axes[0]);
    const glm::vec2 up = axes[1] * handedness;
    local.scale = {glm::length(axes[0]), glm::length(up) * handedness};
    local.shear = {0, std::atan2(-glm::dot(along, up), cross(along, up))};
}

void placeVertices(const Geometry& geometry, std::span<const glm::vec2> offsets, const BoneTree& bones,
                   std::uint32_t slotBone, std::span<glm::vec2> out) {
    const glm::vec2* const points = geometry.points.data();
    if (offsets.empty()) {
        placePoints(geometry, [points](std::size_t i) { return points[i]; }, bones, slotBone, out);
    } else {
        placePoints(geometry, [=](std::size_t i) { return points[i] + offsets[i]; }, bones, slotBone, out);
    }
}

}  // namespace s3d::detail::spine
