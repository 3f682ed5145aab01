#pragma once

#include <bit>

#include "scene/draw_list.h"

namespace s3d::detail {

/// Assigns draws to groups whose members differ only in per-instance data, in constant time for each draw.
///
/// Groups are numbered from 0 in the order of their first members, so that coplanar surfaces come out the same in every
/// run.
class MeshGrouper {
public:
    /// The state that all members of a group share.
    struct Key {
        const void* geometry;  ///< Identifies the model's mesh part, and the bone table if there is one.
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

    /// Returns the group that matches the draw, and makes a new group if there is none.
    [[nodiscard]] std::uint32_t anyGroupFor(const MeshDraw& draw) {
        // Instances of a model add their submeshes in the same order, so the group that followed last time is tried
        // first.
        const Key key = Key::of(draw);
        const std::uint32_t guess = last_ == noIndex ? noIndex : groups_[last_].follower;
        last_ = guess != noIndex && groups_[guess].key == key ? guess : lookUp(key);
        return last_;
    }

    /// For a draw that must keep its order: returns the newest group if that matches, and otherwise makes a new group.
    [[nodiscard]] std::uint32_t newestGroupFor(const MeshDraw& draw);

private:
    struct Group {
        Key key;
        std::uint32_t follower = noIndex;  // The group that was last asked for right after this one.
    };

    std::uint32_t lookUp(const Key& key);
    std::uint32_t& tableEntryFor(const Key& key);

    std::vector<std::uint32_t> table_;  // A hash table with open addressing, which holds indices into `groups_`.
    std::vector<Group> groups_;
    std::uint32_t last_ = noIndex;
};

}  // namespace s3d::detail
