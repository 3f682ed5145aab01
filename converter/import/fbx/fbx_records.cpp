#include "import/fbx/fbx_records.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <zlib.h>

namespace s3d::detail {
namespace {

std::vector<double> readTextArray(std::string_view text, const Location& location, bool holdsFloatBits) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<double> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();
         at = text.find_first_not_of(separators, at)) {
        if (text[at] == ';') {
            at = text.find_first_of("\r\n", at);
            continue;
        }
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const char* end = word.data() + word.size();
        std::int64_t bits = 0;
        double number = 0;
        if (holdsFloatBits && std::from_chars(word.data(), end, bits).ptr == end) {
            number = static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        } else if (fast_float::from_chars(word.data(), end, number).ec == std::errc::invalid_argument) {
            throw Error(ErrorCode::Malformed, location, "an array holds something that is not a number");
        }
        numbers.push_back(number);
        at += word.size();
    }
    return numbers;
}

template <typename Stored>
std::vector<double> readBinaryArray(const FbxValue& array, const Location& location) {
    // Deflate cannot pack more bytes than this into one byte.
    constexpr std::uint64_t densestPacking = 1032;
    const std::uint64_t size = std::uint64_t{array.count} * sizeof(Stored);
    const auto damaged = [&] {
        return Error(ErrorCode::Malformed, location,
                     fmt::format("{} bytes do not hold an array of {} numbers", array.text.size(), array.count));
    };
    if (size > array.text.size() * (array.compressed ? densestPacking : 1)) throw damaged();
    if (size == 0) return {};

    std::vector<Stored> stored(array.count);
    if (array.compressed) {
        auto unpacked = static_cast<uLongf>(size);
        const int status =
            uncompress(reinterpret_cast<Bytef*>(stored.data()), &unpacked,
                       reinterpret_cast<const Bytef*>(array.text.data()), static_cast<uLong>(array.text.size()));
        if (status != Z_OK || unpacked != size) throw damaged();
    } else {
        std::memcpy(stored.data(), array.text.data(), static_cast<std::size_t>(size));
    }
    std::vector<double> numbers(stored.size());
    std::ranges::transform(stored, numbers.begin(), [](Stored value) { return static_cast<double>(value); });
    return numbers;
}

}  // namespace

const FbxRecord& FbxRecord::operator[](std::string_view childName) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

std::vector<double> readFbxArray(const FbxValue& array, const Location& location, bool holdsFloatBits) {
    switch (array.arrayType) {
        case 't': return readTextArray(array.text, location, holdsFloatBits);
        case 'f': return readBinaryArray<float>(array, location);
        case 'd': return readBinaryArray<double>(array, location);
        case 'i': return readBinaryArray<std::int32_t>(array, location);
        case 'l': return readBinaryArray<std::int64_t>(array, location);
        default: return {};
    }
}

}  // namespace s3d::detail
