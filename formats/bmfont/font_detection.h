#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace s3d::detail {

enum class FontEncoding { Text, Xml, Binary, Json };

/// The only encoding that a font which starts with `head` can have. It may still be XML or JSON of another kind.
[[nodiscard]] FontEncoding fontEncodingOf(std::span<const std::byte> head);

/// True if `name` ends in `.fnt`, or if `head`, up to the first 64 KiB of the file, is that of a BMFont.
[[nodiscard]] bool looksLikeFont(std::span<const std::byte> head, std::string_view name);

}  // namespace s3d::detail
