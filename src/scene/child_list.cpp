#include "scene/child_list.h"

#include <limits>

#include "scene/node_access.h"
#include "scene/radix_sort.h"

namespace s3d::detail {

void ChildList::add(std::shared_ptr<Node> child) {
    if (first_ + gaps_ > nodes_.size() / 2) closeGaps();
    if (nextArrival_ == std::numeric_limits<std::uint32_t>::max()) renumberArrivals();
    const auto slot = static_cast<std::uint32_t>(nodes_.size());
    if (slot > 0 && keys_[slot - 1].zOrder > child->zOrder()) unsorted_ = true;
    if (child->zOrder() < 0) ++behind_;
    keys_.resize(slot + 1);
    keys_[slot] = {child->zOrder(), nextArrival_++, slot};
    nodes_.push_back(std::move(child));
    NodeAccess::childSlot(*nodes_.back()) = slot;
    if (cacheTags_.empty()) return;
    enableCacheTags();
    cacheTags_[slot] = 0;
}

void ChildList::remove(Node& child) {
    if (child.zOrder() < 0) --behind_;
    nodes_[NodeAccess::childSlot(child)].reset();
    ++gaps_;
    for (; nodes_.size() > first_ && !nodes_.back(); --gaps_) nodes_.pop_back();
    for (; first_ < nodes_.size() && !nodes_[first_]; --gaps_) ++first_;
    if (first_ == nodes_.size()) {
        nodes_.clear();
        first_ = 0;
    }
    keys_.resize(nodes_.size());
}

void ChildList::noteZOrder(Node& child) {
    Key& key = keys_[NodeAccess::childSlot(child)];
    if (key.zOrder < 0) --behind_;
    key.zOrder = child.zOrder();
    if (key.zOrder < 0) ++behind_;
    unsorted_ = true;
}

std::vector<std::shared_ptr<Node>> ChildList::release() {
    std::vector<std::shared_ptr<Node>> released = std::move(nodes_);
    *this = {};
    return released;
}

std::uint32_t ChildList::indexOf(Node& child) const {
    return NodeAccess::childSlot(child) - first_;
}

std::uint32_t& ChildList::cacheTag(Node& child) {
    return cacheTags_[NodeAccess::childSlot(child)];
}

void ChildList::closeGaps() {
    std::uint32_t count = 0;
    for (std::uint32_t slot = first_; slot < nodes_.size(); ++slot) {
        if (!nodes_[slot]) continue;
        if (slot != count) {
            NodeAccess::childSlot(*nodes_[slot]) = count;
            nodes_[count] = std::move(nodes_[slot]);
            keys_[count] = keys_[slot];
            if (!cacheTags_.empty()) cacheTags_[count] = cacheTags_[slot];
        }
        ++count;
    }
    nodes_.resize(count);
    keys_.resize(count);
    first_ = gaps_ = 0;
}

void ChildList::restoreOrder() {
    if (first_ + gaps_ > 0) closeGaps();
    if (!unsorted_) return;
    spareNodes_.resize(nodes_.size());
    spareKeys_.reserve(keys_.size());
    std::int64_t lowest = std::numeric_limits<int>::max();
    for (std::uint32_t slot = 0; slot < keys_.size(); ++slot) {
        keys_[slot].slot = slot;
        lowest = std::min<std::int64_t>(lowest, keys_[slot].zOrder);
    }
    radixSort(keys_, spareKeys_, [lowest](const Key& key) {
        return static_cast<std::uint64_t>(key.zOrder - lowest) << 32U | key.arrival;
    });
    for (std::uint32_t slot = 0; slot < keys_.size(); ++slot) {
        spareNodes_[slot] = std::move(nodes_[keys_[slot].slot]);
        if (keys_[slot].slot != slot) NodeAccess::childSlot(*spareNodes_[slot]) = slot;
    }
    nodes_.swap(spareNodes_);
    unsorted_ = false;
    if (cacheTags_.empty()) return;
    spareTags_ = cacheTags_;
    for (std::uint32_t slot = 0; slot < keys_.size(); ++slot) cacheTags_[slot] = spareTags_[keys_[slot].slot];
}

void ChildList::renumberArrivals() {
    closeGaps();
    std::vector<Key*> byArrival;
    byArrival.reserve(keys_.size());
    for (Key& key : keys_) byArrival.push_back(&key);
    std::ranges::sort(byArrival, {}, &Key::arrival);
    nextArrival_ = 0;
    for (Key* key : byArrival) key->arrival = nextArrival_++;
}

}  // namespace s3d::detail
