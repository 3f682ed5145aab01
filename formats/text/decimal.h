#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <string_view>

#include <fast_float/fast_float.h>

#include "formats/text/words.h"

namespace s3d::detail {

/// Parses a text that is one number with optional spaces around it, whatever the locale. The result is a double,
/// because a float cannot hold every 32-bit id.
[[nodiscard]] inline std::optional<double> parseDecimal(std::string_view text) {
    text = Words(text).rest();
    if (text.starts_with('+')) text.remove_prefix(1);
    const char* const end = text.data() + text.size();
    double value = 0;
    const fast_float::from_chars_result result = fast_float::from_chars(text.data(), end, value);
    if (result.ec == std::errc::invalid_argument || result.ptr != end) return std::nullopt;
    return value;
}

/// True if a number is small enough to be a length or a position in pixels. Sums and products of such numbers stay
/// finite.
[[nodiscard]] inline bool isPixelMeasure(double value) {
    return std::abs(value) <= 1 << std::numeric_limits<float>::digits;
}

}  // namespace s3d::detail
