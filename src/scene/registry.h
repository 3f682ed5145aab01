#pragma once

#include <cstdint>
#include <vector>

#include <sprite3d/formats/model_data.h>

#include "scene/scoped_flag.h"

namespace s3d::detail {

/// A list of objects in the order in which they were added. Each member stores its own slot, so that removal takes
/// constant time. Members may be added and removed while the list is being iterated.
template <typename Member>
class Registry {
public:
    /// Adds a member unless it is listed already. `slot` must be `noIndex` for a non-member, and must keep its address
    /// while the member is listed.
    void add(Member& member, std::uint32_t& slot) {
        if (slot != noIndex) return;
        if (!walking_ && gaps_ > entries_.size() / 2) closeGaps();
        entries_.push_back({&member, &slot});
        slot = static_cast<std::uint32_t>(entries_.size() - 1);
    }

    void remove(std::uint32_t& slot) {
        if (slot == noIndex) return;
        entries_[slot].member = nullptr;
        slot = noIndex;
        ++gaps_;
    }

    /// Visits each member. Members that are added during the call are not visited.
    template <typename Visitor>
    void forEach(Visitor visit) {
        forEachWithSlot([&visit](Member& member, std::size_t /*slot*/) { visit(member); });
    }

    /// Like `forEach`, and also passes each member's slot, for use with `peek`.
    template <typename Visitor>
    void forEachWithSlot(Visitor visit) {
        // Closing the gaps writes to every member, so it waits until a quarter of the slots are gaps.
        if (gaps_ > entries_.size() / 4 && !walking_) closeGaps();
        const ScopedFlag scope(walking_);
        for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
            if (Member* member = entries_[i].member) visit(*member, i);
        }
    }

    /// The member in a slot, for prefetching. Null in a gap and past the end.
    [[nodiscard]] Member* peek(std::size_t slot) const {
        return slot < entries_.size() ? entries_[slot].member : nullptr;
    }

private:
    struct Entry {
        Member* member;
        std::uint32_t* slot;
    };

    void closeGaps() {
        std::erase_if(entries_, [](const Entry& entry) { return entry.member == nullptr; });
        for (std::uint32_t i = 0; i < entries_.size(); ++i) *entries_[i].slot = i;
        gaps_ = 0;
    }

    std::vector<Entry> entries_;
    std::size_t gaps_ = 0;
    bool walking_ = false;
};

}  // namespace s3d::detail
