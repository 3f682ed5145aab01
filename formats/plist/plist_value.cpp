#include "formats/plist/plist_value.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/decimal.h"

namespace s3d::detail {

std::string PlistValue::key() const {
    return toUtf8(key_);
}

std::vector<PlistValue> PlistValue::members() const {
    if (!isDictionary()) fail("expected a <dict>");
    std::vector<PlistValue> members;
    for (pugi::xml_node key = element_.first_child(); !key.empty(); key = key.next_sibling().next_sibling()) {
        const PlistValue label(*document_, key, key.child_value());
        if (!label.is("key")) PlistValue(*document_, key, key_).fail("expected a <key>");
        const PlistValue member(*document_, key.next_sibling(), key.child_value());
        if (member.element_.empty() || member.is("key")) label.fail("the key has no value");
        members.push_back(member);
    }
    return members;
}

std::optional<PlistValue> PlistValue::find(std::string_view key) const {
    const std::vector<PlistValue> all = members();
    const auto found = std::ranges::find(all, key, &PlistValue::key_);
    if (found == all.end()) return std::nullopt;
    return *found;
}

PlistValue PlistValue::operator[](std::string_view key) const {
    const std::optional<PlistValue> member = find(key);
    if (!member) fail(fmt::format("the key '{}' is missing", key));
    return *member;
}

std::vector<PlistValue> PlistValue::elements() const {
    if (!is("array")) fail("expected an <array>");
    std::vector<PlistValue> elements;
    for (const pugi::xml_node element : element_) elements.emplace_back(*document_, element, key_);
    return elements;
}

bool PlistValue::isBlank() const {
    return (is("real") || is("integer") || is("string")) && Words(content()).rest().empty();
}

bool PlistValue::boolean() const {
    if (is("true") || is("false")) return is("true");
    const std::string word = toLower(Words(element_.child_value()).rest());
    const std::optional<double> number = parseDecimal(word);
    if (word == "true" || word == "yes" || number == 1) return true;
    if (word != "false" && word != "no" && number != 0) fail("expected <true/> or <false/>");
    return false;
}

std::string PlistValue::string() const {
    if (!is("string")) fail("expected a <string>");
    return toUtf8(element_.child_value());
}

std::vector<float> PlistValue::numbers(std::size_t count) const {
    const std::string_view stored = element_.child_value();
    std::string text(stored);
    std::ranges::replace_if(text, [](char letter) { return letter == '{' || letter == '}' || letter == ','; }, ' ');
    Words words(text);
    std::vector<float> values;
    while (values.size() < count) {
        const std::optional<double> value = parseDecimal(words.next());
        if (!value) break;
        if (!isPixelMeasure(*value)) fail(fmt::format("{} is out of range", *value));
        values.push_back(static_cast<float>(*value));
    }
    if (values.size() < count || !words.rest().empty()) {
        fail(fmt::format("expected {}, found {}", counted(count, "number", "numbers"), quote(stored)));
    }
    return values;
}

void PlistValue::fail(std::string_view cause) const {
    throw Error(ErrorCode::Malformed, location(),
                key_.empty() ? std::string(cause) : fmt::format("{}: {}", quote(key_), cause));
}

}  // namespace s3d::detail
