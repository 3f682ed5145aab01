#include "formats/bmfont/font_builder.h"
#include "formats/bmfont/font_readers.h"
#include "formats/text/json.h"

namespace s3d::detail {
namespace {

FontRecord jsonFontRecord(std::string_view kind, JsonValue object) {
    return {kind, object.offset(), [object](const char* name) -> std::optional<FontField> {
                const std::optional<JsonValue> member = object.find(name);
                if (!member) return std::nullopt;
                if (member->isString()) return member->string();
                return member->number();
            }};
}

}  // namespace

FontData readJsonFont(std::string text, std::string_view name, const Limits& limits) {
    const JsonDocument document(std::move(text), name, limits);
    const JsonValue root = document.root();
    if (!root.find("chars")) {
        throw Error(ErrorCode::Unsupported, document.locate(root.offset()), "not a BMFont: the JSON has no 'chars'");
    }

    FontBuilder builder(name, limits, [&](std::size_t offset) { return document.locate(offset); });
    for (const std::string_view kind : {"info", "common", "distanceField"}) {
        if (const std::optional<JsonValue> object = root.find(kind)) builder.add(jsonFontRecord(kind, *object));
    }
    std::uint32_t pageId = 0;
    for (const JsonValue page : root.listOf("pages")) {
        if (page.isString()) {
            builder.addPage(pageId, page.string(), page.offset());
        } else {
            builder.add(jsonFontRecord("page", page));
        }
        ++pageId;
    }
    for (const JsonValue glyph : root["chars"]) builder.add(jsonFontRecord("char", glyph));
    for (const JsonValue pair : root.listOf("kernings")) builder.add(jsonFontRecord("kerning", pair));
    return builder.finish(root.offset());
}

}  // namespace s3d::detail
