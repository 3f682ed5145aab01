#include "render/mesh_grouper.h"

#include <bit>

namespace s3d::detail {

void MeshGrouper::clear() {
    table_.clear();
    groups_.clear();
    last_ = noIndex;
}

std::uint32_t MeshGrouper::newestGroupFor(const MeshDraw& draw) {
    const Key key = Key::of(draw);
    if (groups_.empty() || groups_.back().key != key) groups_.push_back({key});
    return static_cast<std::uint32_t>(groups_.size() - 1);
}

std::uint32_t MeshGrouper::lookUp(const Key& key) {
    if (2 * groups_.size() >= table_.size()) {
        table_.assign(std::bit_ceil(4 * groups_.size() + 16), noIndex);
        for (std::uint32_t group = 0; group < groups_.size(); ++group) tableEntryFor(groups_[group].key) = group;
    }
    std::uint32_t& group = tableEntryFor(key);
    if (group == noIndex) {
        group = static_cast<std::uint32_t>(groups_.size());
        groups_.push_back({key});
    }
    if (last_ != noIndex) groups_[last_].follower = group;
    return group;
}

std::uint32_t& MeshGrouper::tableEntryFor(const Key& key) {
    std::uint64_t hash = key.material;
    for (const std::uint64_t word :
         {std::uint64_t{reinterpret_cast<std::uintptr_t>(key.geometry)}, key.state ^ std::uint64_t{key.clip} << 40U})
        hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15U, 29);
    for (auto probe = static_cast<std::size_t>(hash);; ++probe) {
        std::uint32_t& group = table_[probe & (table_.size() - 1)];
        if (group == noIndex || groups_[group].key == key) return group;
    }
}

}  // namespace s3d::detail
