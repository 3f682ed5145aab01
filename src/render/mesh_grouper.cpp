#include "render/mesh_grouper.h"

#include <bit>
#include <utility>

namespace s3d::detail {
namespace {

std::size_t hashOf(const MeshDraw& draw) {
    std::uint64_t hash = draw.material->id();
    const auto mix = [&hash](std::uint64_t value) { hash = std::rotl((hash ^ value) * 0x9E3779B97F4A7C15U, 29); };
    mix(reinterpret_cast<std::uintptr_t>(draw.model));
    mix(std::uint64_t{draw.mesh} << 32U | draw.part);
    mix(draw.clip);
    return static_cast<std::size_t>(hash);
}

}  // namespace

bool canInstance(const MeshDraw& a, const MeshDraw& b) {
    return a.model == b.model && a.mesh == b.mesh && a.part == b.part && a.phase == b.phase && a.clip == b.clip &&
           a.mirrored == b.mirrored && (a.palette == noIndex) == (b.palette == noIndex) &&
           a.material->id() == b.material->id() && a.alphaMode == b.alphaMode && a.blendFunc == b.blendFunc;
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
