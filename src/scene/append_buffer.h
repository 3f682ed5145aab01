#pragma once

#include <span>
#include <vector>

#include "core/always_inline.h"

namespace s3d::detail {

/// A list that is refilled in each frame. Unlike `std::vector`, it does not zero items that are about to be
/// overwritten.
template <typename Item>
class AppendBuffer {
public:
    /// Returns room for the new items, which is valid until the next call.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE Item* append(std::size_t count) {
        size_ += count;
        if (size_ > capacity_) [[unlikely]]
            grow();
        return room_.data() + (size_ - count);
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::span<const Item> items() const { return {room_.data(), size_}; }

private:
    void grow() {
        room_.resize(size_ + size_ / 2);
        capacity_ = room_.size();
    }

    std::vector<Item> room_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;  // `room_.size()`, cached because the vector computes its size by a division.
};

}  // namespace s3d::detail
