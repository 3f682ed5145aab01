#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>

#include "core/always_inline.h"

namespace s3d::detail {

class JsonValue;

/// Parsed JSON that remembers where each value stood, and keeps arrays of numbers as packed floats.
/// Comments, trailing commas, `+1`, `nan` and `inf` are allowed.
class JsonDocument {
public:
    /// With `firstByte`, the place of the text in its file, messages give byte offsets and not lines.
    /// @throws Error, with the place, for bad syntax and for nesting deeper than `limits.depth`.
    JsonDocument(std::string text, std::string_view file, const Limits& limits,
                 std::optional<std::size_t> firstByte = std::nullopt);

    [[nodiscard]] JsonValue root() const;
    /// The source text of the object or array that starts at `offset`.
    [[nodiscard]] std::string_view textAt(std::size_t offset) const;
    [[nodiscard]] Location locate(std::size_t offset) const;
    /// False if the text has comments or anything else that a strict parser refuses.
    [[nodiscard]] bool isStrict() const { return isStrict_; }

private:
    friend class JsonValue;
    class Builder;

    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Numbers, Array, Object };

    struct Range {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
    };

    /// Entries are in the order of the text, so a container's first child follows it. They are small because the
    /// JSON of an animated glTF file has a value in every ten bytes.
    struct Entry {
        static constexpr std::uint32_t longestKey = (1U << 29U) - 1;

        std::uint32_t offset;
        std::uint32_t keyBegin;
        std::uint32_t keySize : 29;
        std::uint32_t kindBits : 3;
        // A range of the text for a string, of `numbers_` for packed numbers, or of the entries inside a container. For
        // a number, the bits of the double.
        Range content;

        [[nodiscard]] Kind kind() const { return static_cast<Kind>(kindBits); }
        [[nodiscard]] Range key() const { return {keyBegin, keySize}; }
        [[nodiscard]] double number() const { return std::bit_cast<double>(content); }
    };

    /// Fills `entries_`, `unescaped_` and `numbers_`, or returns the syntax error.
    template <unsigned Flags>
    [[nodiscard]] std::optional<Error> parse(const Limits& limits);
    /// A string without escapes lies in `text_`. One with escapes lies in `unescaped_`, whose offsets start at
    /// `text_.size()`.
    [[nodiscard]] std::string_view stringAt(Range range) const {
        const std::size_t end = text_.size();
        return {range.begin < end ? &text_[range.begin] : &unescaped_[range.begin - end], range.size};
    }
    /// The index of the first entry after `index` and all its descendants.
    [[nodiscard]] std::uint32_t after(std::uint32_t index) const {
        const Entry& entry = entries_[index];
        return index + 1 + (entry.kind() >= Kind::Array ? entry.content.size : 0);
    }

    std::string text_;
    std::string file_;
    std::optional<std::size_t> firstByte_;
    bool isStrict_ = false;
    std::vector<Entry> entries_;
    std::string unescaped_;
    std::vector<float> numbers_;
    mutable std::vector<std::uint32_t> lineStarts_;  // Built when the first message needs a line number.
};

/// A view into a `JsonDocument`. Asking for what is not there throws an `Error` with the place and the member's name.
class JsonValue {
public:
    /// Walks over the values in an array.
    class Iterator {
    public:
        Iterator(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}
        JsonValue operator*() const { return {*document_, index_}; }
        void operator++() { index_ = document_->after(index_); }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonDocument* document_;
        std::uint32_t index_;
    };

    JsonValue(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    [[nodiscard]] bool isArray() const;
    [[nodiscard]] bool isObject() const;
    [[nodiscard]] bool isString() const;

    /// Whether `find` treats a member whose value is null as absent.
    enum class Nulls : std::uint8_t { AreAbsent, Count };
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE std::optional<JsonValue> find(std::string_view key,
                                                                       Nulls nulls = Nulls::AreAbsent) const {
        // Inline, so that a literal key is compared without a call.
        expect(JsonDocument::Kind::Object, "an object");
        const std::uint32_t end = document_->after(index_);
        for (std::uint32_t child = index_ + 1; child < end; child = document_->after(child)) {
            const JsonDocument::Entry& member = document_->entries_[child];
            if (member.keySize == key.size() &&
                std::memcmp(key.data(), document_->stringAt(member.key()).data(), key.size()) == 0 &&
                (nulls == Nulls::Count || member.kind() != JsonDocument::Kind::Null))
                return JsonValue(*document_, child);
        }
        return std::nullopt;
    }
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE JsonValue operator[](std::string_view key) const {
        const std::optional<JsonValue> member = find(key);
        if (!member) failToFind(key);
        return *member;
    }

    /// Iterates over an array. An array of numbers alone is packed, and is read with `numbers` instead.
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const { return {*document_, document_->after(index_)}; }
    [[nodiscard]] JsonValue front() const;
    /// The elements of the array named `key`; none if that member is absent.
    [[nodiscard]] std::vector<JsonValue> listOf(std::string_view key) const;

    /// The members of this object that are not null, in the order of the text.
    [[nodiscard]] std::vector<JsonValue> members() const;
    /// The `members` of the object named `key`; none if that member is absent.
    [[nodiscard]] std::vector<JsonValue> membersOf(std::string_view key) const;
    /// This value's member name in its parent object, as UTF-8.
    [[nodiscard]] std::string key() const;
    /// The members named `key` at any depth, but none inside a member named `skipped`.
    [[nodiscard]] std::vector<JsonValue> findAll(std::string_view key, std::string_view skipped) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const {
        expect(JsonDocument::Kind::Number, "a number");
        return entry().number();
    }
    /// The string, converted to UTF-8.
    [[nodiscard]] std::string string() const;
    /// The string without conversion to UTF-8. The view is valid while the document lives.
    [[nodiscard]] std::string_view stringView() const;
    [[nodiscard]] std::span<const float> numbers(std::size_t atLeast = 0) const;
    /// The value as a JSON text of its own.
    [[nodiscard]] std::string json() const;

    [[nodiscard]] std::size_t offset() const { return entry().offset; }
    [[nodiscard]] Location location() const { return document_->locate(offset()); }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[nodiscard]] const JsonDocument::Entry& entry() const { return document_->entries_[index_]; }
    void expect(JsonDocument::Kind kind, std::string_view description) const {
        if (entry().kind() != kind) failToBe(description);
    }
    [[noreturn]] void failToBe(std::string_view description) const;
    [[noreturn]] void failToFind(std::string_view key) const;

    const JsonDocument* document_;
    std::uint32_t index_;
};

}  // namespace s3d::detail
