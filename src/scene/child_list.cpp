#include "scene/child_list.h"

#include <limits>

#include "scene/node_access.h"
#include "scene/radix_sort.h"

namespace s3d::detail {

void ChildList::add(std::shared_ptr<Node> child) {
    if (first_ + gaps_ > nodes_.size() / 2) closeGaps();
    if (nextArrival_ == std::numeric_limits<std::uint32_t>::max()) renumberArrivals();
    const auto place = static_cast<std::uint32_t>(nodes_.size());
    if (place > 0 && keys_[place - 1].zOrder > child->zOrder()) unsorted_ = true;
    if (child->zOrder() < 0) ++behind_;
    keys_.resize(place + 1);
    keys_[place] = {child->zOrder(), nextArrival_++, place};
    NodeAccess::place(*nodes_.emplace_back(std::move(child))) = place;
    if (cacheTags_.empty()) return;
    enableCacheTags();
    cacheTags_[place] = 0;
}

void ChildList::remove(Node& child) {
    if (child.zOrder() < 0) --behind_;
    nodes_[NodeAccess::place(child)].reset();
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
    if (std::exchange(keys_[NodeAccess::place(child)].zOrder, child.zOrder()) < 0) --behind_;
    if (child.zOrder() < 0) ++behind_;
    unsorted_ = true;
}

std::vector<std::shared_ptr<Node>> ChildList::release() {
    return std::exchange(*this, {}).nodes_;
}

std::uint32_t ChildList::indexOf(Node& child) const {
    return NodeAccess::place(child) - first_;
}

std::uint32_t& ChildList::cacheTag(Node& child) {
    return cacheTags_[NodeAccess::place(child)];
}

void ChildList::closeGaps() {
    std::uint32_t count = 0;
    for (std::uint32_t place = first_; place < nodes_.size(); ++place) {
        if (!nodes_[place]) continue;
        if (place != count) {
            NodeAccess::place(*nodes_[place]) = count;
            nodes_[count] = std::move(nodes_[place]);
            keys_[count] = keys_[place];
            if (!cacheTags_.empty()) cacheTags_[count] = cacheTags_[place];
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
    for (std::uint32_t place = 0; place < keys_.size(); ++place) {
        keys_[place].place = place;
        lowest = std::min<std::int64_t>(lowest, keys_[place].zOrder);
    }
    radixSort(keys_, spareKeys_, [lowest](const Key& key) {
        return static_cast<std::uint64_t>(key.zOrder - lowest) << 32U | key.arrival;
    });
    for (std::uint32_t place = 0; place < keys_.size(); ++place) {
        spareNodes_[place] = std::move(nodes_[keys_[place].place]);
        if (keys_[place].place != place) NodeAccess::place(*spareNodes_[place]) = place;
    }
    nodes_.swap(spareNodes_);
    unsorted_ = false;
    if (cacheTags_.empty()) return;
    spareTags_ = cacheTags_;
    for (std::uint32_t place = 0; place < keys_.size(); ++place) cacheTags_[place] = spareTags_[keys_[place].place];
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
