#pragma once

#include <system_error>

#include <fast_float/fast_float.h>

#include "formats/text/digits.h"

namespace s3d::detail {

inline bool parseAnyFloat(const char*& at, const char* end, float& value) {
    const char* start = at != end && *at == '+' ? at + 1 : at;
    const fast_float::from_chars_result result = fast_float::from_chars(start, end, value);
    // A number that is out of range has become 0 or infinity, and the validator judges those.
    if (result.ec == std::errc::invalid_argument) return false;
    at = result.ptr;
    return true;
}

/// Reads a number at `at` whatever the locale, and moves past it. Takes `+1`, `1e-3`, `nan` and `inf` too.
/// Returns false, and moves nothing, if there is none.
SPRITE3D_ALWAYS_INLINE bool parseFloat(const char*& at, const char* end, float& value) {
    if (const char* after = end - at >= plainFloatLookahead ? parsePlainFloat(at, value) : nullptr) {
        at = after;
        return true;
    }
    return parseAnyFloat(at, end, value);
}

}  // namespace s3d::detail
