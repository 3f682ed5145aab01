#include "assets/glsl_statements.h"

#include <algorithm>
#include <utility>

namespace s3d::detail {
namespace {

/// Takes the next word or line break off the text. Empty at its end.
std::string_view takeGlslWord(std::string_view& text) {
    const auto skip = [&text](std::size_t count) { text.remove_prefix(std::min(count, text.size())); };
    while (!text.empty()) {
        if (text.starts_with("//")) {
            skip(text.find('\n'));
        } else if (text.starts_with("/*")) {
            skip(std::min(text.find("*/", 2), text.size()) + 2);
        } else if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) {
            skip(text.find('\n') + 1);
        } else if (text[0] != '\n' && text[0] <= ' ') {
            skip(1);
        } else {
            break;
        }
    }
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_not_of(letters), 1));
    skip(word.size());
    return word;
}

/// Takes the rest of a line that starts with `#`. Returns by how much it changes the depth of conditions.
int takeGlslDirective(std::string_view& text, GlslOutline& outline) {
    std::vector<std::string_view> words;
    for (std::string_view word = takeGlslWord(text); !word.empty() && word != "\n"; word = takeGlslWord(text))
        words.push_back(word);
    if (words.empty()) return 0;
    if (words[0] == "define" && words.size() > 1) {
        outline.macroNames.push_back(words[1]);
        outline.macroWords.insert(outline.macroWords.end(), words.begin() + 2, words.end());
    }
    return words[0].starts_with("if") ? 1 : words[0] == "endif" ? -1 : 0;
}

}  // namespace

GlslOutline outlineGlsl(std::string_view source) {
    GlslOutline outline;
    GlslStatement statement;
    int conditions = 0;
    int braces = 0;
    for (std::string_view word = takeGlslWord(source); !word.empty(); word = takeGlslWord(source)) {
        if (word == "#") {
            conditions += takeGlslDirective(source, outline);
        } else if (word == "}") {
            --braces;
        } else if (word == "{" || word == ";") {
            if (braces == 0) outline.statements.push_back(std::exchange(statement, {}));
            if (word == "{") ++braces;
        } else if (braces == 0 && word != "\n") {
            statement.words.push_back(word);
            statement.isConditional = statement.isConditional || conditions != 0;
        }
    }
    return outline;
}

}  // namespace s3d::detail
