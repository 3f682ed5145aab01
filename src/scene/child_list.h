#pragma once

#include <algorithm>
#include <vector>

#include <sprite3d/scene/node.h>

#include "core/fast_math.h"

namespace s3d::detail {

/// A node's children. Adding, removing and changing a z-order take constant time: a removal leaves a gap, and the next
/// read of the list closes the gaps and restores the order.
class ChildList {
public:
    [[nodiscard]] std::size_t size() const { return nodes_.size() - first_ - gaps_; }
    /// The last child in storage. The list must not be empty.
    [[nodiscard]] Node& back() const { return *nodes_.back(); }

    void add(std::shared_ptr<Node> child);
    /// The caller must hold a reference to the child, so that the child is not destroyed within this call.
    void remove(Node& child);
    void noteZOrder(Node& child);
    /// Empties the list and returns its children. The result may contain null pointers.
    [[nodiscard]] std::vector<std::shared_ptr<Node>> release();

    /// The children, sorted by z-order and then by the order in which they were added.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> inOrder() {
        if (gaps_ > 0 || unsorted_) restoreOrder();
        return std::span(nodes_).subspan(first_);
    }
    /// The children as they are stored, without sorting. The result may contain null pointers.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> unordered() const { return std::span(nodes_).subspan(first_); }
    /// A child's index in `inOrder`, which must have been called since the last change.
    [[nodiscard]] std::uint32_t indexOf(Node& child) const;
    /// The number of children with a z-order below 0, which come first in `inOrder`.
    [[nodiscard]] std::size_t countBehind() const { return behind_; }

    /// From now on each child has a cache tag: a number that starts at 0 and stays with the child when the order
    /// changes. `DrawCache` finds a child's draws by it without reading the node.
    void enableCacheTags() { cacheTags_.resize(std::max(cacheTags_.size(), nodes_.size())); }
    [[nodiscard]] std::uint32_t& cacheTag(Node& child);
    /// The cache tags, parallel to `inOrder`, which must have been called since the last change.
    [[nodiscard]] std::span<std::uint32_t> cacheTagsInOrder() { return std::span(cacheTags_).subspan(first_, size()); }

private:
    /// A child's sort key. Keys are stored beside the node pointers, so that sorting reads no node.
    struct Key {
        int zOrder;
        std::uint32_t arrival;
        std::uint32_t slot;  // The child's slot before the sort that is under way.
    };

    void closeGaps();
    void restoreOrder();
    void renumberArrivals();

    std::vector<std::shared_ptr<Node>> nodes_;  // Null before `first_` and in gaps. The last element is never null.
    std::uint32_t first_ = 0;
    std::uint32_t gaps_ = 0;
    std::uint32_t behind_ = 0;
    bool unsorted_ = false;
    std::vector<std::uint32_t> cacheTags_;  // Empty unless enabled, and then at least as long as `nodes_`.
    // Drawing a frame reads none of the members below.
    std::uint32_t nextArrival_ = 0;
    std::vector<Key> keys_;
    std::vector<std::shared_ptr<Node>> spareNodes_;  // Scratch space for sorting the nodes.
    std::vector<Key> spareKeys_;                     // Scratch space for sorting the keys.
    std::vector<std::uint32_t> spareTags_;           // Scratch space for sorting the cache tags.
};

/// Some or all of one node's children, in drawing order.
class Siblings {
public:
    Siblings() = default;
    explicit Siblings(std::span<const std::shared_ptr<Node>> all) : all_(all.data()), size_(all.size()) {}
    Siblings(std::span<const std::shared_ptr<Node>> all, std::span<const std::uint32_t> chosen)
        : all_(all.data()), chosen_(chosen.data()), size_(chosen.size()) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t indexInParent(std::size_t i) const { return chosen_ == nullptr ? i : chosen_[i]; }
    [[nodiscard]] Node& operator[](std::size_t i) const { return *all_[indexInParent(i)]; }

    /// Prefetches sibling `i`, if there is one. A large scene does not fit in the cache, and its nodes are scattered
    /// over the heap.
    SPRITE3D_ALWAYS_INLINE void prefetchNode(std::size_t i) const {
        if (i < size_) prefetch<3>(&(*this)[i]);
    }

private:
    const std::shared_ptr<Node>* all_ = nullptr;
    const std::uint32_t* chosen_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace s3d::detail
