#include "render/state_sorter.h"

#include <algorithm>
#include <bit>

namespace s3d::detail {

void StateSorter::clear() {
    variants_.clear();
    calls_.clear();
}

void StateSorter::add(const MeshDraw& draw) {
    const auto number = static_cast<std::uint32_t>(calls_.size());
    if (draw.state.alphaMode != AlphaMode::Opaque) return calls_.push_back({noIndex, number, number});

    const std::uint64_t variant = draw.material->variantId() ^ std::bit_cast<std::uint64_t>(draw.state);
    const auto rank = static_cast<std::uint32_t>(std::ranges::find(variants_, variant) - variants_.begin());
    if (rank == variants_.size()) variants_.push_back(variant);
    calls_.push_back({rank, draw.material->id(), number});
}

std::span<const std::uint32_t> StateSorter::sort() {
    // Material ids are hashes of addresses, so this first sort only brings each material's calls together. The second
    // sort orders the materials by their first calls.
    std::ranges::sort(calls_);
    for (auto run = calls_.begin(); run != calls_.end();) {
        const Call first = *run;
        for (; run != calls_.end() && run->variantRank == first.variantRank && run->material == first.material; ++run)
            run->material = first.number;
    }
    std::ranges::sort(calls_);
    order_.resize(calls_.size());
    std::ranges::transform(calls_, order_.begin(), &Call::number);
    return order_;
}

}  // namespace s3d::detail
