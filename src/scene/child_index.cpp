#include "scene/child_index.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace s3d::detail {

void ChildIndex::makeDynamic(const DynamicChild& child) {
    if (child.entry->dynamicIndex != noIndex) return;
    dynamic_.push_back(child);
    remove(*child.entry);
    child.entry->dynamicIndex = static_cast<std::uint32_t>(dynamic_.size() - 1);
}

void ChildIndex::remove(Entry& entry) {
    if (entry.leaf != noIndex) {
        drawables_ -= leaves_[entry.leaf].drawables;
        tree_.erase(entry.leaf);
    } else if (entry.dynamicIndex != noIndex) {
        dynamic_.back().entry->dynamicIndex = entry.dynamicIndex;
        dynamic_[entry.dynamicIndex] = dynamic_.back();
        dynamic_.pop_back();
    }
    entry = {};
}

void ChildIndex::makeStatic(const DynamicChild& child, const Extent& extent) {
    Node* const node = child.node;
    Entry& entry = *child.entry;
    if (extent.box.empty()) return remove(entry);
    const std::uint32_t leaf = tree_.insert(extent.box);
    if (leaf >= leaves_.size()) leaves_.resize(leaf + 1);
    leaves_[leaf] = {node, extent.drawables};
    drawables_ += extent.drawables;
    needsUniformScale_ = needsUniformScale_ || extent.needsUniformScale;
    remove(entry);
    entry.leaf = leaf;
}

void ChildIndex::sortFound(std::size_t childCount) {
    constexpr std::size_t wordBits = 64;
    const std::size_t words = (childCount + wordBits - 1) / wordBits;
    // A bit set with one bit for each child sorts distinct indices in linear time. A comparison sort is used only when
    // the indices are so few that clearing and scanning the bit set would cost more.
    if (16 * found_.size() < words) return void(std::ranges::sort(found_));
    foundBits_.assign(words, 0);
    for (const std::uint32_t index : found_) foundBits_[index / wordBits] |= std::uint64_t{1} << index % wordBits;
    auto next = found_.begin();
    for (std::size_t word = 0; word < words; ++word) {
        for (std::uint64_t bits = foundBits_[word]; bits != 0; bits &= bits - 1)
            *next++ = static_cast<std::uint32_t>(word * wordBits) + static_cast<std::uint32_t>(std::countr_zero(bits));
    }
}

}  // namespace s3d::detail
