#pragma once

#include "core/diagnostics.h"
#include "formats/text/line_reader.h"
#include "formats/text/words.h"

namespace s3d::detail {

/// Turns the lines of an OBJ or MTL file into statements: a line that ends in a backslash is joined to the next line.
class StatementJoiner {
public:
    /// Returns the finished statement, valid until the next call, or nothing if the statement continues.
    std::optional<std::string_view> take(std::string_view line) {
        line = Words(line).rest();
        if (!waiting_ && (!line.ends_with('\\') || line.starts_with('#'))) return line;
        if (!waiting_) joined_.clear();
        waiting_ = line.empty() || line.ends_with('\\');
        joined_ += line;
        if (!waiting_) return joined_;
        joined_.back() = ' ';
        return std::nullopt;
    }

    [[nodiscard]] bool waiting() const { return waiting_; }
    /// Returns the unfinished statement, if the file ended in the middle of one.
    std::optional<std::string_view> finish() {
        if (!waiting_) return std::nullopt;
        waiting_ = false;
        return joined_;
    }

private:
    std::string joined_;
    bool waiting_ = false;
};

class StatementReader {
public:
    StatementReader(File& file, std::span<const std::byte> head, std::string_view name)
        : lines_(file, head), name_(name) {}

    /// Gets the next statement, valid until the next call. Returns false at the end of the file.
    bool next(std::string_view& statement) {
        std::optional<std::string_view> whole;
        while (!whole && lines_.next(statement)) whole = joiner_.take(statement);
        if (!whole) whole = joiner_.finish();
        statement = whole.value_or("");
        return whole.has_value();
    }

    [[nodiscard]] Location location() const { return {.file = std::string(name_), .line = lines_.lineNumber()}; }

private:
    LineReader lines_;
    std::string_view name_;
    StatementJoiner joiner_;
};

/// The cause to give when `word` stands where a number should.
[[nodiscard]] inline std::string describeBadNumber(std::string_view word) {
    if (word.empty()) return "a number is missing";
    const bool comma = word.find(',') != std::string_view::npos;
    return fmt::format("{} is not a number{}", quote(word), comma ? "; decimals need a point, not a comma" : "");
}

}  // namespace s3d::detail
