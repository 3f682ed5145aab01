#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace s3d::detail {

/// Appends values as they lie in memory, which is little-endian.
class ByteWriter {
public:
    template <typename... Values>
    void write(const Values&... values) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    }

    /// Writes a count as 32 bits.
    void writeCount(std::size_t count) {
        if (count > std::numeric_limits<std::uint32_t>::max()) throw std::length_error("the output would exceed 4 GiB");
        write(static_cast<std::uint32_t>(count));
    }

    /// Writes a count, and then the elements.
    template <typename Elements>
    void writeArray(const Elements& elements) {
        writeCount(elements.size());
        bytes.append(reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(*elements.data()));
    }

    void writeString(std::string_view text) { writeArray(text); }

    /// Writes a count, and then calls `writeItem` for each item.
    template <typename Items, typename Write>
    void writeEach(const Items& items, Write writeItem) {
        writeCount(items.size());
        for (const auto& item : items) writeItem(item);
    }

    void padToFour(char filler) { bytes.append((4 - (bytes.size() % 4)) % 4, filler); }

    std::string bytes;
};

}  // namespace s3d::detail
