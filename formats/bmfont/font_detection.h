#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace s3d::detail {

enum class FontEncoding { Text, Xml, Binary, Json };

/// The encoding that a font which starts with `head` would have. The file may still be XML or JSON of another kind.
[[nodiscard]] FontEncoding fontEncodingOf(std::span<const std::byte> head);

/// True if `name` ends in `.fnt`, or if `head`, which is at most the file's first 64 KiB, starts like a BMFont.
[[nodiscard]] bool looksLikeFont(std::span<const std::byte> head, std::string_view name);

}  // namespace s3d::detail
