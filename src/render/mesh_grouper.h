#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// True if the two differ only in what is per-instance data.
[[nodiscard]] bool canInstance(const MeshDraw& a, const MeshDraw& b);

/// Brings together the draws that can be instanced, in linear time.
class MeshGrouper {
public:
    /// Groups follow the order of their first members, and members keep theirs, so that coplanar surfaces come out
    /// the same in every run. The result is valid until the next call.
    std::span<const MeshDraw* const> group(std::span<const MeshDraw> draws);

private:
    struct Group {
        const MeshDraw* first;
        std::uint32_t size;
    };

    std::uint32_t groupOf(const MeshDraw& draw);

    std::vector<std::uint32_t> table_;  // Open addressing; holds places in groups_.
    std::vector<Group> groups_;
    std::vector<std::uint32_t> groupOfDraw_;
    std::vector<const MeshDraw*> ordered_;
};

}  // namespace s3d::detail
