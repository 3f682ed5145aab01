#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// Orders the solid draw calls of a pass so that those with the same shader variant, and within those the ones with the
/// same material, follow each other: changing a program or a texture is what a driver spends most time on.
///
/// Variants and materials keep the order in which they first appear, so the result is the same in every run. Cut-out
/// and blended materials come last and in tree order, since a decal may lie in the very plane of what it covers.
class StateSorter {
public:
    void clear();
    /// Adds a draw call, given any of its instances. Calls are numbered from 0 in the order in which they are added.
    void add(const MeshDraw& draw);
    /// The numbers of the calls in the order to draw them. The result is valid until `clear`.
    [[nodiscard]] std::span<const std::uint32_t> sort();

private:
    struct Call {
        std::uint32_t variantRank;
        std::uint64_t material;  // The material's id at first, and then the number of the first call that has it.
        std::uint32_t number;

        friend auto operator<=>(const Call&, const Call&) = default;
    };

    std::vector<std::uint64_t> variants_;  // The variants' hashes, in the order in which they first appeared.
    std::vector<Call> calls_;
    std::vector<std::uint32_t> order_;
};

}  // namespace s3d::detail
