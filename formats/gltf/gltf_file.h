#pragma once

#include <map>
#include <set>

#include <glm/gtc/type_ptr.hpp>

#include <sprite3d/formats/read_model.h>

#include "formats/text/json.h"

namespace s3d::detail {

/// An array of glTF records, such as "nodes", that other records refer to by index.
class GltfList {
public:
    GltfList(std::optional<JsonValue> owner, std::string_view key)
        : key_(key), records_(owner ? owner->listOf(key) : std::vector<JsonValue>()) {}

    /// @throws Error, at `place`, if there is no record of that number.
    [[nodiscard]] std::uint32_t check(double number, JsonValue place) const;
    [[nodiscard]] std::uint32_t check(JsonValue number) const { return check(number.number(), number); }

    [[nodiscard]] JsonValue operator[](std::size_t index) const { return records_[index]; }
    [[nodiscard]] JsonValue operator[](JsonValue number) const { return records_[check(number)]; }
    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] auto begin() const { return records_.begin(); }
    [[nodiscard]] auto end() const { return records_.end(); }

private:
    std::string_view key_;
    std::vector<JsonValue> records_;
};

/// The JSON of a glTF or GLB file, and what all parts of the reader share: warnings, and a budget of memory.
class GltfFile {
public:
    /// All arguments must outlive this object.
    GltfFile(std::span<const std::byte> bytes, const ReadOptions& options, ModelData& model);

    [[nodiscard]] JsonValue root() const { return document_.root(); }
    [[nodiscard]] GltfList list(std::string_view key) const { return {root(), key}; }
    [[nodiscard]] Location locate(std::size_t offset) const { return document_.locate(offset); }
    [[nodiscard]] std::optional<std::span<const std::byte>> binaryChunk() const { return binaryChunk_; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }
    [[nodiscard]] ModelData& model() const { return model_; }

    /// Charges memory or work to the file's budget, before it is used. A few bytes of glTF can ask for gigabytes: by
    /// compression, by an accessor without data, or by naming the same data again and again.
    ///
    /// @throws Error once the total passes `Limits::expansion`.
    void charge(std::uint64_t count, std::uint64_t bytesEach, JsonValue place);
    /// Raises the budget for a further file that was read.
    void addInput(std::uint64_t bytes) { input_ += bytes; }

    /// Adds a warning, unless the same message has already been added.
    void warn(JsonValue place, std::string message, WarningCode code = WarningCode::Unsupported);

    // The record's `name` and `extras`; empty if absent. Each call is charged to the budget, since a record may be read
    // many times.
    [[nodiscard]] std::string nameOf(JsonValue record);
    [[nodiscard]] std::string extrasOf(JsonValue record);

private:
    [[nodiscard]] JsonDocument parse(std::span<const std::byte> bytes);

    const ReadOptions& options_;
    ModelData& model_;
    std::optional<std::span<const std::byte>> binaryChunk_;
    JsonDocument document_;
    std::uint64_t input_;
    double charged_ = 0;
    std::set<std::string> warned_;
};

/// The object of one extension of a record.
[[nodiscard]] std::optional<JsonValue> extensionIn(JsonValue record, std::string_view name);

/// A whole number from 0 to 2³² − 1.
[[nodiscard]] std::size_t sizeIn(JsonValue number);
[[nodiscard]] std::size_t sizeOr(JsonValue record, std::string_view key, std::size_t otherwise);
[[nodiscard]] bool flagOr(JsonValue record, std::string_view key, bool otherwise);
[[nodiscard]] std::string_view textOr(JsonValue record, std::string_view key, std::string_view otherwise);
/// Empty if the member is absent.
[[nodiscard]] std::span<const float> numbersIn(JsonValue record, std::string_view key);

/// Reads a member that is a float, or a glm vector or matrix of floats.
template <typename Value>
[[nodiscard]] Value valueOr(JsonValue record, std::string_view key, Value otherwise) {
    const std::optional member = record.find(key);
    if (!member) return otherwise;
    if constexpr (std::is_same_v<Value, float>) {
        return static_cast<float>(member->number());
    } else {
        constexpr std::size_t count = sizeof(Value) / sizeof(float);
        std::copy_n(member->numbers(count).begin(), count, glm::value_ptr(otherwise));
        return otherwise;
    }
}

/// The bytes that a `data:` URI holds. Empty for any other URI.
[[nodiscard]] std::optional<std::vector<std::byte>> decodeDataUri(JsonValue uri);

}  // namespace s3d::detail
