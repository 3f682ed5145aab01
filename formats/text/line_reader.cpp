#include "formats/text/line_reader.h"

#include <algorithm>

#include "core/files.h"
#include "core/text.h"
#include "formats/text/decode_text.h"

namespace s3d::detail {

LineReader::LineReader(File& file, std::span<const std::byte> head) : file_(&file), buffer_(asText(head)) {
    if (buffer_.size() < 4) readMore();
    const std::span<const std::byte> start = std::as_bytes(std::span(buffer_));
    const TextEncoding encoding = detectEncoding(start);
    if (encoding == TextEncoding::Utf8WithMark) {
        buffer_.erase(0, 3);
    } else if (encoding != TextEncoding::Bytes) {
        buffer_ = decodeText(readRest(file, start));
        file_ = nullptr;
    }
}

void LineReader::readMore() {
    // A chunk is small enough to stay in the cache while it is parsed. Doubling the buffer keeps the time linear for a
    // very long line.
    constexpr std::size_t chunk = std::size_t{64} * 1024;
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + std::max(chunk, kept));
    const std::size_t count = readFully(*file_, std::as_writable_bytes(std::span(buffer_)).subspan(kept));
    if (kept + count < buffer_.size()) file_ = nullptr;
    buffer_.resize(kept + count);
}

bool LineReader::refill() {
    buffer_.erase(0, readyEnd_);
    readyEnd_ = 0;
    while (file_ != nullptr && readyEnd_ == 0) {
        readMore();
        // A CR in the last place may be the first half of a CRLF.
        const std::size_t searched = buffer_.size() - (buffer_.ends_with('\r') ? 1 : 0);
        readyEnd_ = std::string_view(buffer_).substr(0, searched).find_last_of("\r\n") + 1;
    }
    if (file_ == nullptr) {
        if (!buffer_.empty() && !buffer_.ends_with('\n')) buffer_ += '\n';
        readyEnd_ = buffer_.size();
    }
    normalizeLineEnds(std::span(buffer_).first(readyEnd_));
    ready_ = std::string_view(buffer_).substr(0, readyEnd_);
    return !ready_.empty();
}

}  // namespace s3d::detail
