#pragma once

#include <cstdint>
#include <vector>

#include <sprite3d/formats/model_data.h>

#include "scene/scoped_flag.h"

namespace s3d::detail {

/// Members in the order they joined. Each holds its own slot, so that leaving takes constant time, and any may join
/// or leave while the roster is being walked.
template <typename Member>
class Registry {
public:
    /// `slot` must keep its address while it is a member. It is `noIndex` for one that is not.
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

    /// Those that join meanwhile are left for the next walk.
    template <typename Visitor>
    void forEach(Visitor visit) {
        forEachWithSlot([&visit](Member& member, std::size_t /*slot*/) { visit(member); });
    }

    /// The same, and gives each member's place for `peek`.
    template <typename Visitor>
    void forEachWithSlot(Visitor visit) {
        // Closing gaps writes to every member, so it waits until it is worth that.
        if (gaps_ > entries_.size() / 4 && !walking_) closeGaps();
        const ScopedFlag scope(walking_);
        for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
            if (Member* member = entries_[i].member) visit(*member, i);
        }
    }

    /// For looking ahead. Null in a gap and past the end.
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
