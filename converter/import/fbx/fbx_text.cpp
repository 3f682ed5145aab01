#include <algorithm>
#include <charconv>

#include <fast_float/fast_float.h>

#include "core/diagnostics.h"
#include "import/fbx/fbx_records.h"

// Name: value, "string", value { children }      an array is   Name: *3 { a: 1,2,3 }      ; starts a comment
namespace s3d::detail {
namespace {

class TextFbxParser {
public:
    TextFbxParser(std::string_view text, std::string_view file, const Limits& limits)
        : rest_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)), file_(file), limits_(limits) {}

    FbxRecord run() {
        FbxRecord root;
        while (skipBlanks()) root.children.push_back(readRecord(0));
        return root;
    }

private:
    [[nodiscard]] Location here() const { return {.file = std::string(file_), .line = line_}; }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Returns the text up to `end`, and consumes `end` too.
    std::string_view takeUntil(char end, std::string_view what) {
        const std::size_t size = rest_.find(end);
        if (size == std::string_view::npos)
            throw Error(ErrorCode::Truncated, here(), fmt::format("the file ends inside {}", what));
        return take(size + 1).substr(0, size);
    }

    /// Returns false at the end of the text.
    bool skipBlanks() {
        while (true) {
            take(rest_.find_first_not_of(" \t\r\n"));
            if (!rest_.starts_with(';')) return !rest_.empty();
            take(rest_.find_first_of("\r\n"));
        }
    }

    bool accept(char sign) {
        if (!skipBlanks() || !rest_.starts_with(sign)) return false;
        take(1);
        return true;
    }

    [[nodiscard]] std::size_t wordSize() const { return std::min(rest_.find_first_of(" \t\r\n,:;{}\""), rest_.size()); }
    [[nodiscard]] bool atName() const { return rest_.substr(wordSize()).starts_with(':'); }

    FbxRecord readRecord(std::size_t depth) {
        if (depth > limits_.depth) throw limitError(here(), "depth of records", depth, "depth", limits_.depth);
        if (!atName())
            throw Error(ErrorCode::Malformed, here(),
                        "expected the name of an FBX record, found " + quote(rest_.substr(0, 20)));
        FbxRecord record{.name = takeUntil(':', "a name"), .place = line_};
        while (skipBlanks() && !atName() && rest_[0] != '{' && rest_[0] != '}') {
            if (!accept(',')) record.values.push_back(readValue());
        }
        if (!accept('{')) return record;
        while (!accept('}')) {
            if (rest_.empty()) throw Error(ErrorCode::Truncated, here(), "the file ends inside " + quote(record.name));
            record.children.push_back(readRecord(depth + 1));
        }
        return record;
    }

    FbxValue readValue() {
        if (accept('"')) return {.text = takeUntil('"', "a string")};
        if (accept('*')) {
            takeUntil('{', "an array");
            const std::string_view content = takeUntil('}', "an array");
            return {.text = content.substr(content.find(':') + 1), .arrayType = 't'};
        }
        FbxValue value{.text = take(wordSize())};
        const char* end = value.text.data() + value.text.size();
        std::from_chars(value.text.data(), end, value.integer);
        const bool isNumber = fast_float::from_chars(value.text.data(), end, value.number).ptr != value.text.data();
        if (!isNumber && value.text.size() == 1) value.letter = value.text[0];
        return value;
    }

    std::string_view rest_;
    std::string_view file_;
    const Limits& limits_;
    std::size_t line_ = 1;
};

}  // namespace

FbxRecord parseTextFbx(std::string_view text, std::string_view file, const Limits& limits) {
    return TextFbxParser(text, file, limits).run();
}

}  // namespace s3d::detail
