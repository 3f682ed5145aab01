#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/math.h>

namespace s3d::detail {

static_assert(std::endian::native == std::endian::little,
              "the formats are little-endian, and their values are copied as they lie");

/// Reads the values of a binary file. Each call takes the name of what it reads, for the error if the file ends first.
class ByteReader {
public:
    /// `offset` must lie within `bytes`.
    ByteReader(std::span<const std::byte> bytes, std::string_view file, std::size_t offset = 0)
        : bytes_(bytes), file_(file), offset_(offset) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::size_t remaining() const { return bytes_.size() - offset_; }

    template <typename Value>
    Value read(std::string_view what) {
        Value value;
        std::memcpy(&value, take(sizeof value, what).data(), sizeof value);
        return value;
    }

    glm::quat readQuaternion(std::string_view what) {
        const auto stored = read<glm::vec4>(what);
        return {stored.w, stored.x, stored.y, stored.z};
    }

    /// Reads a count of records that take at least `smallest` bytes each, and checks it against the remaining bytes.
    std::uint32_t readCount(std::size_t smallest, std::string_view what);
    /// Reads a count, and returns the bytes of that many elements.
    std::span<const std::byte> readArray(std::size_t elementSize, std::string_view what);

    /// Reads a length and that many bytes, and converts them to UTF-8.
    std::string readString(std::string_view what);
    std::vector<float> readFloats(std::string_view what);
    std::vector<std::uint32_t> readIndices(std::string_view what);

    std::span<const std::byte> take(std::size_t size, std::string_view what) {
        if (size > remaining()) failShort(size, what);
        offset_ += size;
        return bytes_.subspan(offset_ - size, size);
    }

private:
    [[noreturn]] void failShort(std::size_t size, std::string_view what) const;

    std::span<const std::byte> bytes_;
    std::string_view file_;
    std::size_t offset_;
};

}  // namespace s3d::detail
