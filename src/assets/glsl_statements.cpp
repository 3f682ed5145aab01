#include "assets/glsl_statements.h"

#include <algorithm>
#include <utility>

namespace s3d::detail {
namespace {

/// Removes the next token or line break from the text, and returns it. Empty at the end of the text.
std::string_view takeGlslToken(std::string_view& text) {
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
    const std::string_view token = text.substr(0, std::max<std::size_t>(text.find_first_not_of(letters), 1));
    skip(token.size());
    return token;
}

/// Consumes the rest of a line that starts with `#`. Returns the change in the nesting depth of `#if`.
int takeGlslDirective(std::string_view& text, GlslOutline& outline) {
    std::vector<std::string_view> tokens;
    for (std::string_view token = takeGlslToken(text); !token.empty() && token != "\n"; token = takeGlslToken(text))
        tokens.push_back(token);
    if (tokens.empty()) return 0;
    if (tokens[0] == "define" && tokens.size() > 1) {
        outline.macroNames.push_back(tokens[1]);
        outline.macroTokens.insert(outline.macroTokens.end(), tokens.begin() + 2, tokens.end());
    }
    return tokens[0].starts_with("if") ? 1 : tokens[0] == "endif" ? -1 : 0;
}

}  // namespace

GlslOutline outlineGlsl(std::string_view source) {
    GlslOutline outline;
    GlslStatement statement;
    int conditions = 0;
    int braces = 0;
    for (std::string_view token = takeGlslToken(source); !token.empty(); token = takeGlslToken(source)) {
        if (token == "#") {
            conditions += takeGlslDirective(source, outline);
        } else if (token == "}") {
            --braces;
        } else if (token == "{" || token == ";") {
            if (braces == 0) outline.statements.push_back(std::exchange(statement, {}));
            if (token == "{") ++braces;
        } else if (braces == 0 && token != "\n") {
            statement.tokens.push_back(token);
            statement.isConditional = statement.isConditional || conditions != 0;
        }
    }
    return outline;
}

}  // namespace s3d::detail
