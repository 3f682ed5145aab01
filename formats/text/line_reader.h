#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <sprite3d/core/file_source.h>

namespace s3d::detail {

/// Reads a text file line by line, in any encoding and with any line ends that `decodeText` takes, without holding
/// the file in memory (unless it is UTF-16).
class LineReader {
public:
    /// `head` is what has already been read of `file`.
    LineReader(File& file, std::span<const std::byte> head);

    /// The next line without its end, valid until the next call. False at the end of the file.
    bool next(std::string_view& line) {
        const std::size_t end = ready_.find('\n');
        if (end == std::string_view::npos) return refill() && next(line);
        line = ready_.substr(0, end);
        ready_.remove_prefix(end + 1);
        ++lineNumber_;
        return true;
    }

    /// For a caller that counts lines itself: as many whole ones as are at hand, each with its end. Empty at the end.
    std::string_view nextLines() {
        return !ready_.empty() || refill() ? std::exchange(ready_, {}) : std::string_view();
    }

    /// Of the line last returned, from 1.
    [[nodiscard]] std::size_t lineNumber() const { return lineNumber_; }

private:
    /// Makes at least one whole line ready, if there is one.
    bool refill();
    void readMore();

    File* file_;  // Null once it has ended.
    std::string buffer_;
    std::size_t readyEnd_ = 0;  // The bytes of buffer_ from here on belong to an unfinished line.
    std::string_view ready_;
    std::size_t lineNumber_ = 0;
};

}  // namespace s3d::detail
