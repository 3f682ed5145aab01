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

    /// Gets the next line without its line end, valid until the next call. Returns false at the end of the file.
    bool next(std::string_view& line) {
        if (ready_.empty() && !refill()) return false;
        const std::size_t end = ready_.find('\n');
        line = ready_.substr(0, end);
        ready_.remove_prefix(end + 1);
        ++lineNumber_;
        return true;
    }

    /// Returns all whole lines that are in the buffer, for a caller that counts lines itself. Every line ends in LF,
    /// even the file's last, and the CR of a CRLF has become a space. The result is empty at the end of the file.
    std::string_view nextLines() {
        if (ready_.empty()) refill();
        return std::exchange(ready_, {});
    }

    /// The number of the line last returned, counted from 1.
    [[nodiscard]] std::size_t lineNumber() const { return lineNumber_; }

private:
    /// Makes at least one whole line ready, if there is one.
    bool refill();
    void readMore();

    File* file_;  // Null once the file has been read to its end.
    std::string buffer_;
    std::size_t readyEnd_ = 0;  // The bytes of buffer_ from here on belong to an unfinished line.
    std::string_view ready_;
    std::size_t lineNumber_ = 0;
};

}  // namespace s3d::detail
