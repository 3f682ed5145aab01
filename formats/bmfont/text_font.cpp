#include <algorithm>

#include "formats/bmfont/font_builder.h"
#include "formats/bmfont/font_readers.h"
#include "formats/text/words.h"

namespace s3d::detail {
namespace {

struct NamedText {
    std::string_view name;
    std::string_view value;
};

std::size_t wordEnd(std::string_view line, std::size_t at) {
    while (at < line.size() && !Words::isSpace(line[at])) ++at;
    return at;
}

/// Nothing is escaped, as in `letter="""`, so only a quote that ends a word closes a value.
std::size_t closingQuote(std::string_view line, std::size_t at) {
    at = line.find('"', at);
    while (at != std::string_view::npos && at + 1 < line.size() && !Words::isSpace(line[at + 1])) {
        at = line.find('"', at + 1);
    }
    return std::min(at, line.size());
}

/// Splits `a=1 b="x y" c= d=x y`. The values point into `line`.
void splitFields(std::string_view line, std::vector<NamedText>& fields) {
    fields.clear();
    bool unquoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (Words::isSpace(line[at])) continue;
        std::size_t end = wordEnd(line, at);
        const std::size_t equals = line.substr(0, end).find('=', at);
        if (equals != std::string_view::npos) {
            unquoted = !line.substr(equals + 1).starts_with('"');
            const std::size_t start = equals + (unquoted ? 1 : 2);
            if (!unquoted) end = closingQuote(line, start);
            fields.push_back({line.substr(at, equals - at), line.substr(start, end - start)});
        } else if (unquoted) {
            fields.back().value = {fields.back().value.data(), line.data() + end};
        }
        at = end;
    }
}

}  // namespace

FontData readTextFont(std::string_view text, std::string_view name, const Limits& limits) {
    const auto locate = [name](std::size_t line) { return Location{.file = std::string(name), .line = line}; };
    FontBuilder builder(name, limits, locate);
    std::vector<NamedText> fields;
    const auto field = [&](std::string_view wanted) -> std::optional<FontField> {
        const auto found = std::ranges::find(fields, wanted, &NamedText::name);
        if (found == fields.end()) return std::nullopt;
        return std::string(found->value);
    };

    std::size_t line = 0;
    bool started = false;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        Words words(text.substr(0, end));
        text.remove_prefix(end);
        ++line;
        if (words.done()) continue;
        const std::string_view kind = words.next();
        splitFields(words.rest(), fields);
        if (!started && fields.empty()) {
            throw Error(ErrorCode::Unsupported, locate(line), "not a BMFont as text, XML, binary or JSON");
        }
        started = true;
        builder.add({kind, line, field});
    }
    return builder.finish(std::max<std::size_t>(line, 1));
}

}  // namespace s3d::detail
