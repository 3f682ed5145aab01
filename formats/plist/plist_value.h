#pragma once

#include <optional>

#include "formats/text/xml.h"

namespace s3d::detail {

/// A view of a value in an XML property list. Asking for what is not there throws an `Error` with the line and the key.
class PlistValue {
public:
    PlistValue(const XmlDocument& document, pugi::xml_node element, std::string_view key = {})
        : document_(&document), element_(element), key_(key) {}

    [[nodiscard]] bool isDictionary() const { return is("dict"); }
    /// The value's key in its dictionary, as UTF-8. The elements of an array have the array's key.
    [[nodiscard]] std::string key() const;

    /// The values of a dictionary, in the order of the file.
    [[nodiscard]] std::vector<PlistValue> members() const;
    [[nodiscard]] std::optional<PlistValue> find(std::string_view key) const;
    [[nodiscard]] PlistValue operator[](std::string_view key) const;
    /// The values of an array.
    [[nodiscard]] std::vector<PlistValue> elements() const;

    /// True for a number or a string that has no text.
    [[nodiscard]] bool isBlank() const;
    /// The element's text as stored, whatever its type.
    [[nodiscard]] std::string_view content() const { return element_.child_value(); }
    /// Accepts a number or a string such as "true" or "NO", as well as <true/> and <false/>.
    [[nodiscard]] bool boolean() const;
    /// The text of a <string>, as UTF-8.
    [[nodiscard]] std::string string() const;
    /// Exactly `count` finite numbers: a plain one, or those of a string such as "{{1, 2}, {3, 4}}".
    [[nodiscard]] std::vector<float> numbers(std::size_t count) const;
    [[nodiscard]] float number() const { return numbers(1).front(); }

    [[nodiscard]] Location location() const { return document_->locate(element_); }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[nodiscard]] bool is(std::string_view tag) const { return element_.name() == tag; }

    const XmlDocument* document_;
    pugi::xml_node element_;
    std::string_view key_;
};

}  // namespace s3d::detail
