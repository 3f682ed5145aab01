#include "animation/bind_pose.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <glm/matrix.hpp>

namespace s3d::detail {
namespace {

/// The bind matrices of the skin with the most bones, by joint. Each maps the joint's space to the mesh's space, which
/// all parts of one node share.
std::map<std::uint32_t, glm::mat4> bindsOfLargestSkin(std::span<const NodeData> nodes) {
    std::map<std::uint32_t, glm::mat4> largest;
    for (const NodeData& node : nodes) {
        std::map<std::uint32_t, glm::mat4> binds;
        for (const NodePartData& part : node.parts) {
            for (const SkinBone& bone : part.bones) {
                if (std::isnormal(glm::determinant(bone.inverseBind)))
                    binds.try_emplace(bone.node, glm::inverse(bone.inverseBind));
            }
        }
        if (binds.size() > largest.size()) largest = std::move(binds);
    }
    return largest;
}

/// The transform from mesh space to model space, with its rotation snapped to quarter turns. `atRest` is one bone's
/// transform in model space, and `bound` is the same bone's bind matrix.
glm::mat4 uprightMeshSpace(const glm::mat4& atRest, const glm::mat4& bound) {
    const Trs posed = Trs::of(atRest * glm::inverse(bound));
    const auto nearness = [&posed](const glm::mat3& turn) {
        return std::abs(glm::dot(glm::quat_cast(turn), posed.rotation));
    };
    glm::mat4 space = Trs{{}, glm::quat_cast(std::ranges::max(quarterTurns(), {}, nearness)), posed.scale}.matrix();
    space[3] += atRest[3] - space * bound[3];
    return space;
}

}  // namespace

std::vector<Trs> localsOf(std::span<const NodeData> nodes) {
    std::vector<Trs> locals;
    locals.reserve(nodes.size());
    for (const NodeData& node : nodes) locals.push_back(Trs::of(node.transform));
    return locals;
}

std::vector<Trs> bindPoseOf(std::span<const NodeData> nodes) {
    std::vector<Trs> rest = localsOf(nodes);
    const std::map<std::uint32_t, glm::mat4> binds = bindsOfLargestSkin(nodes);
    if (binds.empty()) return rest;
    std::vector<glm::mat4> worlds = worldTransforms(nodes);
    const glm::mat4 space = uprightMeshSpace(worlds[binds.begin()->first], binds.begin()->second);

    std::vector<Trs> locals = rest;
    std::size_t misfits = 0;
    for (std::uint32_t joint = 0; joint < nodes.size(); ++joint) {
        const std::uint32_t parent = nodes[joint].parent;
        const glm::mat4 above = parent == noIndex ? glm::mat4(1) : worlds[parent];
        if (const auto bind = binds.find(joint); bind != binds.end() && std::isnormal(glm::determinant(above))) {
            locals[joint] = Trs::of(glm::inverse(above) * space * bind->second);
            const glm::vec3 offset = rest[joint].translation;
            if (binds.contains(parent) &&
                !(glm::distance(locals[joint].translation, offset) <= glm::length(offset) / 5))
                ++misfits;
        }
        worlds[joint] = above * locals[joint].matrix();
    }
    return 4 * misfits > binds.size() ? rest : locals;
}

std::vector<glm::mat3> quarterTurns() {
    constexpr std::array<glm::vec3, 6> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
    std::vector<glm::mat3> turns;
    for (const glm::vec3 x : axes) {
        for (const glm::vec3 y : axes) {
            if (glm::dot(x, y) == 0) turns.emplace_back(x, y, glm::cross(x, y));
        }
    }
    return turns;
}

}  // namespace s3d::detail
