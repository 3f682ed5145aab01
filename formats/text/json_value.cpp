#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/json.h"
#include "formats/text/json_writer.h"

namespace s3d::detail {

bool JsonValue::isArray() const {
    return entry().kind() == JsonDocument::Kind::Array || entry().kind() == JsonDocument::Kind::Numbers;
}

bool JsonValue::isObject() const {
    return entry().kind() == JsonDocument::Kind::Object;
}

bool JsonValue::isString() const {
    return entry().kind() == JsonDocument::Kind::String;
}

JsonValue::Iterator JsonValue::begin() const {
    expect(JsonDocument::Kind::Array, "an array of objects");
    return {*document_, index_ + 1};
}

JsonValue JsonValue::front() const {
    if (begin() == end()) fail("the array is empty");
    return *begin();
}

std::vector<JsonValue> JsonValue::listOf(std::string_view key) const {
    std::vector<JsonValue> elements;
    if (const std::optional<JsonValue> member = find(key)) {
        for (const JsonValue element : *member) elements.push_back(element);
    }
    return elements;
}

std::vector<JsonValue> JsonValue::members() const {
    expect(JsonDocument::Kind::Object, "an object");
    std::vector<JsonValue> found;
    for (Iterator at(*document_, index_ + 1); at != end(); ++at) {
        if ((*at).entry().kind() != JsonDocument::Kind::Null) found.push_back(*at);
    }
    return found;
}

std::vector<JsonValue> JsonValue::membersOf(std::string_view key) const {
    const std::optional<JsonValue> member = find(key);
    return member ? member->members() : std::vector<JsonValue>();
}

std::string JsonValue::key() const {
    return toUtf8(document_->stringAt(entry().key()));
}

std::vector<JsonValue> JsonValue::findAll(std::string_view key, std::string_view skipped) const {
    std::vector<JsonValue> found;
    for (std::uint32_t at = index_ + 1, end = document_->after(index_); at < end;) {
        const JsonDocument::Range name = document_->entries_[at].key();
        const auto is = [&](std::string_view wanted) {
            return name.size == wanted.size() && document_->stringAt(name) == wanted;
        };
        if (is(key)) found.emplace_back(*document_, at);
        at = is(skipped) ? document_->after(at) : at + 1;
    }
    return found;
}

bool JsonValue::boolean() const {
    expect(JsonDocument::Kind::Boolean, "true or false");
    return entry().number() != 0;
}

std::string JsonValue::string() const {
    return toUtf8(stringView());
}

std::string_view JsonValue::stringView() const {
    expect(JsonDocument::Kind::String, "a string");
    return document_->stringAt(entry().content);
}

std::string JsonValue::json() const {
    CompactJsonWriter scalar;
    switch (entry().kind()) {
        case JsonDocument::Kind::Null: scalar.value(std::nullopt); break;
        case JsonDocument::Kind::Boolean: scalar.value(boolean()); break;
        case JsonDocument::Kind::Number: scalar.value(number()); break;
        case JsonDocument::Kind::String: scalar.value(stringView()); break;
        default: return toUtf8(document_->textAt(offset()));
    }
    return scalar.text();
}

std::span<const float> JsonValue::numbers(std::size_t atLeast) const {
    if (entry().kind() == JsonDocument::Kind::Array) {
        for (const JsonValue element : *this) {
            if (element.entry().kind() == JsonDocument::Kind::Number) continue;
            throw Error(ErrorCode::Malformed, element.location(),
                        fmt::format("{}: an element is not a number", quote(document_->stringAt(entry().key()))));
        }
    } else {
        expect(JsonDocument::Kind::Numbers, "an array of numbers");
    }
    const JsonDocument::Range range = entry().content;
    if (range.size < atLeast) fail(fmt::format("expected {} numbers, found {}", atLeast, range.size));
    return std::span(document_->numbers_).subspan(range.begin, range.size);
}

void JsonValue::fail(std::string_view cause) const {
    const std::string_view key = document_->stringAt(entry().key());
    throw Error(ErrorCode::Malformed, location(),
                key.empty() ? std::string(cause) : fmt::format("{}: {}", quote(key), cause));
}

void JsonValue::failToBe(std::string_view description) const {
    fail(fmt::format("expected {}", description));
}

void JsonValue::failToFind(std::string_view key) const {
    fail(fmt::format("the member '{}' is missing or null", key));
}

}  // namespace s3d::detail
