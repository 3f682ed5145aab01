#pragma once

#include <cmath>
#include <concepts>
#include <optional>
#include <span>
#include <string>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include "core/text.h"

namespace s3d::detail {

/// Writes strict JSON: strings are valid UTF-8, and a number that is not finite is null.
template <template <typename> typename Layout>
class JsonWriter {
public:
    void value(std::string_view text) {
        const std::string valid = toUtf8(text);
        writer_.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    }
    void value(std::same_as<bool> auto flag) { writer_.Bool(flag); }
    void value(std::nullopt_t /*absent*/) { writer_.Null(); }

    template <typename Number>
        requires(std::is_arithmetic_v<Number> && !std::same_as<Number, bool>)
    void value(Number number) {
        std::string text;
        append(text, number);
        writer_.RawValue(text.data(), text.size(), rapidjson::kNumberType);
    }

    template <glm::length_t Length>
    void value(const glm::vec<Length, float>& vector) {
        numbers(std::span<const float>(glm::value_ptr(vector), Length));
    }
    void value(const glm::mat4& matrix) { numbers(std::span(glm::value_ptr(matrix), 16)); }

    template <typename Value>
    void value(const std::optional<Value>& optional) {
        optional ? value(*optional) : value(std::nullopt);
    }

    /// An array on one line, or with `perLine` numbers on each.
    template <typename Numbers>
    void numbers(const Numbers& values, std::size_t perLine = 0) {
        std::string text = "[";
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (i > 0) text += ',';
            if (perLine > 0 && i % perLine == 0) text += '\n';
            append(text, values[i]);
        }
        text += ']';
        writer_.RawValue(text.data(), text.size(), rapidjson::kArrayType);
    }

    /// A value that is already valid JSON.
    void raw(std::string_view json) { writer_.RawValue(json.data(), json.size(), rapidjson::kObjectType); }

    JsonWriter& key(const char* name) {
        writer_.Key(name);
        return *this;
    }

    template <typename Value>
    void member(const char* name, const Value& content) {
        key(name).value(content);
    }

    /// Writes an object. `name` is null for the root and for an element of an array.
    template <typename Members>
    void object(const char* name, Members writeMembers) {
        if (name != nullptr) key(name);
        writer_.StartObject();
        writeMembers();
        writer_.EndObject();
    }

    template <typename Items, typename Write>
    void array(const char* name, const Items& items, Write writeItem) {
        key(name).writer_.StartArray();
        for (const auto& item : items) writeItem(item);
        writer_.EndArray();
    }

    template <typename Items, typename Members>
    void objects(const char* name, const Items& items, Members writeMembers) {
        array(name, items, [&](const auto& item) { object(nullptr, [&] { writeMembers(item); }); });
    }

    /// Leaves the member out if there are no items.
    template <typename Items, typename Members>
    void objectsIfAny(const char* name, const Items& items, Members writeMembers) {
        if (!items.empty()) objects(name, items, writeMembers);
    }

    [[nodiscard]] std::string text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

private:
    /// Appends a number with the fewest digits that read back as the same value.
    template <typename Number>
    static void append(std::string& text, Number number) {
        if (std::isfinite(static_cast<double>(number))) {
            fmt::format_to(std::back_inserter(text), "{}", number);
        } else {
            text += "null";
        }
    }

    rapidjson::StringBuffer buffer_;
    Layout<rapidjson::StringBuffer> writer_{buffer_};
};

template <typename Stream>
using CompactLayout = rapidjson::Writer<Stream>;

template <typename Stream>
struct IndentedLayout : rapidjson::PrettyWriter<Stream> {
    explicit IndentedLayout(Stream& stream) : rapidjson::PrettyWriter<Stream>(stream) { this->SetIndent('\t', 1); }
};

using CompactJsonWriter = JsonWriter<CompactLayout>;
using IndentedJsonWriter = JsonWriter<IndentedLayout>;

}  // namespace s3d::detail
