#include "formats/model/byte_reader.h"

#include <fmt/format.h>

#include "core/text.h"

namespace s3d::detail {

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
    const std::span<const std::byte> stored = readArray(sizeof(float), what);
    std::vector<float> values(stored.size() / sizeof(float));
    if (!stored.empty()) std::memcpy(values.data(), stored.data(), stored.size());
    return values;
}

std::vector<std::uint32_t> ByteReader::readIndices(std::string_view what) {
    const std::span<const std::byte> stored = readArray(sizeof(std::uint16_t), what);
    std::vector<std::uint32_t> indices(stored.size() / sizeof(std::uint16_t));
    for (std::size_t i = 0; i < indices.size(); ++i) {
        std::uint16_t index = 0;
        std::memcpy(&index, stored.data() + i * sizeof index, sizeof index);
        indices[i] = index;
    }
    return indices;
}

void ByteReader::failShort(std::size_t size, std::string_view what) const {
    throw Error(ErrorCode::Truncated, {.file = std::string(file_), .offset = offset_},
                fmt::format("{}: {} bytes needed, {} left", what, size, remaining()));
}

}  // namespace s3d::detail
