#pragma once

#include <bit>

#include "scene/draw_list.h"

namespace s3d::detail {

/// Numbers the groups of draws that differ only in what is per-instance data, in constant time for each draw.
///
/// Groups count from 0 in the order of their first members, so that coplanar surfaces come out the same in every run.
class MeshGrouper {
public:
    /// What the members of a group agree in.
    struct Key {
        const void* geometry;  ///< Stands for the model's mesh part, and for the bone table if there is one.
        std::uint64_t material;
        std::uint64_t state;
        std::uint32_t clip;

        [[nodiscard]] static Key of(const MeshDraw& draw) {
            const Submesh& submesh = *draw.submesh;
            const void* geometry = submesh.boneTable == nullptr ? static_cast<const void*>(submesh.shape) : &submesh;
            return {geometry, draw.material->id(), std::bit_cast<std::uint64_t>(draw.state), draw.clip};
        }

        friend bool operator==(const Key&, const Key&) = default;
    };

    void clear();

    /// Among all groups, or else a new one.
    [[nodiscard]] std::uint32_t anyGroupFor(const MeshDraw& draw) {
        // Copies of a model bring their pieces in the same order.
        const Key key = Key::of(draw);
        const std::uint32_t guess = last_ == noIndex ? noIndex : groups_[last_].follower;
        last_ = guess != noIndex && groups_[guess].key == key ? guess : lookUp(key);
        return last_;
    }

    /// For a draw that must keep its place: the newest group, or else a new one.
    [[nodiscard]] std::uint32_t newestGroupFor(const MeshDraw& draw);

private:
    struct Group {
        Key key;
        std::uint32_t follower = noIndex;  // The group that came next, the last time.
    };

    std::uint32_t lookUp(const Key& key);
    std::uint32_t& tableEntryFor(const Key& key);

    std::vector<std::uint32_t> table_;  // Open addressing; holds places in `groups_`.
    std::vector<Group> groups_;
    std::uint32_t last_ = noIndex;
};

}  // namespace s3d::detail
