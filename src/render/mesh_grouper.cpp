#include "render/mesh_grouper.h"

#include <bit>
#include <tuple>
#include <utility>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/hash.hpp>

namespace s3d::detail {
namespace {

/// All but colour and opacity, which are in the tint, and whether it casts a shadow.
auto stateOf(const Material& material) {
    return std::tie(material.texture, material.specular, material.shininess, material.specularMap, material.emissive,
                    material.emissiveMap, material.normalMap, material.normalScale, material.alphaMode,
                    material.alphaCutoff, material.blendFunc, material.opacityMap, material.wrapU, material.wrapV,
                    material.filter, material.uvOffset, material.uvScale, material.culling, material.writesDepth,
                    material.testsDepth, material.wireframe, material.unlit, material.receivesShadows,
                    material.receivesFog, material.shader, material.uniforms);
}

/// Of the members that commonly differ.
std::size_t hashOf(const MeshDraw& draw) {
    const Material& material = *draw.material;
    std::uint64_t hash = 0;
    const auto mix = [&hash](std::uint64_t value) { hash = std::rotl((hash ^ value) * 0x9E3779B97F4A7C15U, 29); };
    mix(reinterpret_cast<std::uintptr_t>(draw.model));
    mix(reinterpret_cast<std::uintptr_t>(material.texture.get()));
    mix(std::uint64_t{draw.mesh} << 32U | draw.part);
    mix(std::bit_cast<std::uint64_t>(material.uvOffset) ^ std::bit_cast<std::uint32_t>(material.alphaCutoff));
    mix(std::bit_cast<std::uint32_t>(material.emissive.r + 3 * material.emissive.g + 7 * material.emissive.b));
    for (const auto& [name, value] : material.uniforms) {
        std::visit([&mix](const auto& held) { mix(std::hash<std::decay_t<decltype(held)>>()(held)); }, value);
    }
    return static_cast<std::size_t>(hash);
}

}  // namespace

bool canInstance(const MeshDraw& a, const MeshDraw& b) {
    return a.model == b.model && a.mesh == b.mesh && a.part == b.part && a.phase == b.phase && a.clip == b.clip &&
           a.mirrored == b.mirrored && (a.palette == noIndex) == (b.palette == noIndex) &&
           (a.material == b.material || stateOf(*a.material) == stateOf(*b.material));
}

std::uint32_t MeshGrouper::groupOf(const MeshDraw& draw) {
    for (std::size_t probe = hashOf(draw);; ++probe) {
        std::uint32_t& group = table_[probe & (table_.size() - 1)];
        if (group == noIndex) {
            group = static_cast<std::uint32_t>(groups_.size());
            groups_.push_back({&draw, 0});
            return group;
        }
        if (canInstance(*groups_[group].first, draw)) return group;
    }
}

std::span<const MeshDraw* const> MeshGrouper::group(std::span<const MeshDraw> draws) {
    table_.assign(std::bit_ceil(2 * draws.size()), noIndex);
    groups_.clear();
    groupOfDraw_.clear();
    for (const MeshDraw& draw : draws) ++groups_[groupOfDraw_.emplace_back(groupOf(draw))].size;

    // From here on, a group's size is the place of its next member.
    std::uint32_t place = 0;
    for (Group& group : groups_) place += std::exchange(group.size, place);
    ordered_.resize(draws.size());
    for (std::size_t i = 0; i < draws.size(); ++i) ordered_[groups_[groupOfDraw_[i]].size++] = &draws[i];
    return ordered_;
}

}  // namespace s3d::detail
