#pragma once

#include "core/diagnostics.h"
#include "formats/text/line_reader.h"
#include "formats/text/words.h"

namespace s3d::detail {

/// The lines of an OBJ or MTL file, with those that end in a backslash joined to the next.
class StatementReader {
public:
    StatementReader(File& file, std::span<const std::byte> head, std::string_view name)
        : lines_(file, head), name_(name) {}

    /// The statement is valid until the next call. False at the end of the file.
    bool next(std::string_view& statement) {
        if (!lines_.next(statement)) return false;
        statement = Words(statement).rest();
        if (statement.ends_with('\\') && !statement.starts_with('#')) statement = joinFollowing(statement);
        return true;
    }

    [[nodiscard]] std::size_t line() const { return lines_.lineNumber(); }
    [[nodiscard]] Location location() const { return {.file = std::string(name_), .line = line()}; }

private:
    std::string_view joinFollowing(std::string_view first) {
        joined_ = first;
        for (std::string_view more; joined_.ends_with('\\');) {
            joined_.back() = ' ';
            while (lines_.next(more) && Words(more).rest().empty()) more = {};
            joined_ += Words(std::exchange(more, {})).rest();
        }
        return joined_;
    }

    LineReader lines_;
    std::string_view name_;
    std::string joined_;
};

/// The cause to give when `word` stands where a number should.
[[nodiscard]] inline std::string describeBadNumber(std::string_view word) {
    if (word.empty()) return "a number is missing";
    const bool comma = word.find(',') != std::string_view::npos;
    return fmt::format("{} is not a number{}", quote(word), comma ? "; decimals need a point, not a comma" : "");
}

}  // namespace s3d::detail
