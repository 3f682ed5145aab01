#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace s3d::detail {

enum class TextEncoding { Bytes, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian };

/// Detects the encoding from the byte order mark at the start of a file, or else from the zero bytes of UTF-16.
[[nodiscard]] TextEncoding detectEncoding(std::span<const std::byte> head);

/// Text without a byte order mark, with UTF-16 turned into UTF-8, and with a lone CR turned into LF.
/// The CR of a CRLF becomes a space, so that lines keep their numbers and nothing has to move.
[[nodiscard]] std::string decodeText(std::span<const std::byte> bytes);
/// Like the overload for a span, but works in place unless the text has a byte order mark or is UTF-16.
[[nodiscard]] std::string decodeText(std::string bytes);

/// Changes line ends as `decodeText` does, and nothing else. A CR at the very end becomes LF.
void normalizeLineEnds(std::span<char> text);

}  // namespace s3d::detail
