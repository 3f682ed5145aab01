#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace s3d::detail {

/// Sorts items by distinct 64-bit keys in linear time. It allocates only while `scratch` grows, and spends no pass on
/// bits that all keys share. `sortedBits` is a mask of low key bits by which the items are already sorted.
template <typename Item, typename KeyOf>
void radixSort(std::vector<Item>& items, std::vector<Item>& scratch, KeyOf keyOf, std::uint64_t sortedBits = 0) {
    constexpr std::size_t fewestWorthCounting = 256;
    if (items.size() < fewestWorthCounting) return void(std::ranges::sort(items, {}, keyOf));

    std::uint64_t varying = 0;
    for (const Item& item : items) varying |= keyOf(item) ^ keyOf(items.front());
    varying &= ~sortedBits;
    scratch.resize(items.size());
    constexpr std::uint64_t digitMask = 0x7FF;
    while (varying != 0) {
        const int shift = std::countr_zero(varying);
        varying &= ~(digitMask << shift);
        std::array<std::uint32_t, digitMask + 1> places{};
        for (const Item& item : items) ++places[keyOf(item) >> shift & digitMask];
        std::uint32_t sum = 0;
        for (std::uint32_t& place : places) {
            const std::uint32_t count = place;
            place = sum;
            sum += count;
        }
        for (const Item& item : items) scratch[places[keyOf(item) >> shift & digitMask]++] = item;
        items.swap(scratch);
    }
}

}  // namespace s3d::detail
