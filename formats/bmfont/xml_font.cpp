#include "core/diagnostics.h"
#include "formats/bmfont/font_builder.h"
#include "formats/bmfont/font_readers.h"
#include "formats/text/xml.h"

namespace s3d::detail {

FontData readXmlFont(std::string text, std::string_view name, const Limits& limits) {
    const XmlDocument document(std::move(text), name);
    const pugi::xml_node root = document.root();
    if (std::string_view(root.name()) != "font") {
        throw Error(ErrorCode::Unsupported, document.locate(root),
                    fmt::format("not a BMFont: the XML's root is {}, not 'font'", quote(root.name())));
    }

    FontBuilder builder(name, limits,
                        [name](std::size_t line) { return Location{.file = std::string(name), .line = line}; });
    const auto add = [&](pugi::xml_node element) {
        if (element.type() != pugi::node_element) return;
        builder.add({element.name(), document.lineOf(element), [element](const char* key) -> std::optional<FontField> {
                         const pugi::xml_attribute attribute = element.attribute(key);
                         if (!attribute) return std::nullopt;
                         return std::string(attribute.value());
                     }});
    };
    for (const pugi::xml_node group : root) {
        add(group);
        for (const pugi::xml_node member : group) add(member);
    }
    return builder.finish(document.lineOf(root));
}

}  // namespace s3d::detail
