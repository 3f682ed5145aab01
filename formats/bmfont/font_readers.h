#pragma once

#include <sprite3d/formats/font_data.h>

// One reader for each encoding. `text` is as `decodeText` returns it.
namespace s3d::detail {

[[nodiscard]] FontData readTextFont(std::string_view text, std::string_view name, const Limits& limits);
[[nodiscard]] FontData readXmlFont(std::string text, std::string_view name, const Limits& limits);
[[nodiscard]] FontData readJsonFont(std::string text, std::string_view name, const Limits& limits);
[[nodiscard]] FontData readBinaryFont(std::span<const std::byte> bytes, std::string_view name, const Limits& limits);

}  // namespace s3d::detail
