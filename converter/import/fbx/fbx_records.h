#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>

// The tree of records that binary and ASCII FBX share. It points into the file's bytes.
namespace s3d::detail {

struct FbxValue {
    double number = 0;
    std::int64_t integer = 0;  ///< Ids need all 64 bits.
    std::string_view text{};   ///< A string, or the bytes of an array, which is decoded only when it is asked for.

    /// For an array: 'f', 'd', 'i' or 'l' as binary files have it, or 't' for text. Otherwise 0.
    char arrayType = 0;
    char letter = 0;  ///< A lone character, as the keys of FBX 6 have them. Otherwise 0.
    bool compressed = false;
    std::uint32_t count = 0;
};

struct FbxRecord {
    std::string_view name{};
    std::size_t place = 0;  ///< The byte offset in a binary file, or the line in a text file.
    std::vector<FbxValue> values{};
    std::vector<FbxRecord> children{};

    /// The first child of that name, or else an empty record, so that lookups can be chained.
    [[nodiscard]] const FbxRecord& operator[](std::string_view childName) const;
    /// A value past the last one is zero and empty.
    [[nodiscard]] FbxValue value(std::size_t index = 0) const {
        return index < values.size() ? values[index] : FbxValue();
    }
    [[nodiscard]] bool exists() const { return !name.empty(); }
};

inline constexpr std::string_view binaryFbxSignature = "Kaydara FBX Binary";

// Both parsers return a nameless record whose children are the top-level records.
[[nodiscard]] FbxRecord parseBinaryFbx(std::span<const std::byte> bytes, std::string_view file, const Limits& limits);
[[nodiscard]] FbxRecord parseTextFbx(std::string_view text, std::string_view file, const Limits& limits);

/// The numbers of an array. `holdsFloatBits` is for "KeyAttrDataFloat", whose floats a text file gives as integers.
///
/// @throws Error, at `location`, if the array is damaged.
[[nodiscard]] std::vector<double> readFbxArray(const FbxValue& array, const Location& location,
                                               bool holdsFloatBits = false);

}  // namespace s3d::detail
