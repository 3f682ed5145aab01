#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// Parsed XML that knows the line of each element. It is parsed without recursion, and entities that a document
/// defines for itself are not expanded.
class XmlDocument {
public:
    /// `text` is as `decodeText` returns it.
    /// @throws Error, with the line, for bad syntax.
    XmlDocument(std::string text, std::string_view file);

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }
    [[nodiscard]] std::size_t lineOf(pugi::xml_node node) const { return lineAt(node.offset_debug()); }
    [[nodiscard]] Location locate(pugi::xml_node node) const { return {.file = file_, .line = lineOf(node)}; }

private:
    [[nodiscard]] std::size_t lineAt(std::ptrdiff_t offset) const;

    std::string text_;  // Parsed in place, so the document points into it.
    std::string file_;
    std::vector<std::ptrdiff_t> lineStarts_{0};
    pugi::xml_document document_;
};

}  // namespace s3d::detail
