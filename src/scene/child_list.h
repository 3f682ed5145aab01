#pragma once

#include <algorithm>
#include <vector>

#include <sprite3d/scene/node.h>

#include "core/fast_math.h"

namespace s3d::detail {

/// A node's children. Adding, removing and changing a z-order take constant time: a removal leaves a gap, and gaps are
/// closed and the order is restored when the list is next read.
class ChildList {
public:
    [[nodiscard]] std::size_t size() const { return nodes_.size() - first_ - gaps_; }
    /// There must be one.
    [[nodiscard]] Node& back() const { return *nodes_.back(); }

    void add(std::shared_ptr<Node> child);
    /// The caller must hold the child, so that it does not die in here.
    void remove(Node& child);
    void noteZOrder(Node& child);
    /// Hands over all children, among null pointers.
    [[nodiscard]] std::vector<std::shared_ptr<Node>> release();

    /// By z-order, and then in the order of their arrival.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> inOrder() {
        if (gaps_ > 0 || unsorted_) restoreOrder();
        return std::span(nodes_).subspan(first_);
    }
    /// In any order and among null pointers, with no work.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> unordered() const { return std::span(nodes_).subspan(first_); }
    /// A child's index in `inOrder`, which must have been called since the last change.
    [[nodiscard]] std::uint32_t indexOf(Node& child) const;
    /// How many of `inOrder` have a z-order below 0, which come first.
    [[nodiscard]] std::size_t countBehind() const { return behind_; }

    /// From now on each child has a cache tag: a number that starts at 0 and stays with the child when the order
    /// changes. `DrawCache` finds a child's draws by it without reading the node.
    void enableCacheTags() { cacheTags_.resize(std::max(cacheTags_.size(), nodes_.size())); }
    [[nodiscard]] std::uint32_t& cacheTag(Node& child);
    /// Parallel to `inOrder`. That must have been called since the last change.
    [[nodiscard]] std::span<std::uint32_t> cacheTagsInOrder() { return std::span(cacheTags_).subspan(first_, size()); }

private:
    /// Kept beside the nodes, so that sorting reads none of them.
    struct Key {
        int zOrder;
        std::uint32_t arrival;
        std::uint32_t slot;  // While sorting: where it was.
    };

    void closeGaps();
    void restoreOrder();
    void renumberArrivals();

    std::vector<std::shared_ptr<Node>> nodes_;  // Null before `first_`, and in gaps; never at the end.
    std::uint32_t first_ = 0;
    std::uint32_t gaps_ = 0;
    std::uint32_t behind_ = 0;
    bool unsorted_ = false;
    std::vector<std::uint32_t> cacheTags_;  // Empty unless enabled, and else at least as long as `nodes_`.
    // A frame reads nothing from here on.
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

    /// A large scene does not fit the cache, and its nodes lie wherever they were allocated. `i` may be too large.
    SPRITE3D_ALWAYS_INLINE void prefetchNode(std::size_t i) const {
        if (i < size_) prefetch<3>(&(*this)[i]);
    }

private:
    const std::shared_ptr<Node>* all_ = nullptr;
    const std::uint32_t* chosen_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace s3d::detail
