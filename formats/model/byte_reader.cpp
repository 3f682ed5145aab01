#include "formats/model/byte_reader.h"

#include <array>

#include <fmt/format.h>

#include "core/text.h"

namespace s3d::detail {
namespace {

/// Copies unaligned values into a vector, without zeroing the vector first, which would take as long again.
template <typename Value, typename Stored>
std::vector<Value> unpack(std::span<const std::byte> bytes) {
    struct Unaligned {
        operator Value() const {
            Stored value = 0;
            std::memcpy(&value, content.data(), sizeof value);
            return value;
        }
        std::array<std::byte, sizeof(Stored)> content;
    };
    const auto* const first = reinterpret_cast<const Unaligned*>(bytes.data());
    const std::span values(first, bytes.size() / sizeof(Unaligned));
    return std::vector<Value>(values.begin(), values.end());
}

}  // namespace

std::uint32_t ByteReader::readCount(std::size_t smallest, std::string_view what) {
    const std::size_t start = offset_;
    const auto count = read<std::uint32_t>(what);
    // Divide, because the product can wrap on 32-bit targets.
    if (count > remaining() / smallest) {
        throw Error(ErrorCode::Truncated, {.file = std::string(file_), .offset = start},
                    fmt::format("{}: {} declared, {} bytes left", what, count, remaining()));
    }
    return count;
}

std::span<const std::byte> ByteReader::readArray(std::size_t elementSize, std::string_view what) {
    return take(readCount(elementSize, what) * elementSize, what);
}

std::string ByteReader::readString(std::string_view what) {
    return toUtf8(asText(readArray(1, what)));
}

std::vector<float> ByteReader::readFloats(std::string_view what) {
    return unpack<float, float>(readArray(sizeof(float), what));
}

std::vector<std::uint32_t> ByteReader::readIndices(std::string_view what) {
    return unpack<std::uint32_t, std::uint16_t>(readArray(sizeof(std::uint16_t), what));
}

void ByteReader::failShort(std::size_t size, std::string_view what) const {
    throw Error(ErrorCode::Truncated, {.file = std::string(file_), .offset = offset_},
                fmt::format("{}: {} bytes needed, {} left", what, size, remaining()));
}

}  // namespace s3d::detail
