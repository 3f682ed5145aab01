#pragma once

#include <cmath>
#include <concepts>
#include <optional>
#include <stdexcept>
#include <string>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// True if a number, or every component of a glm vector, quaternion or matrix, is finite.
template <typename Value>
[[nodiscard]] bool allFinite(const Value& value) {
    if constexpr (std::floating_point<Value>) {
        return std::isfinite(value);
    } else {
        for (glm::length_t i = 0; i < Value::length(); ++i) {
            if (!allFinite(value[i])) return false;
        }
        return true;
    }
}

template <typename Value>
[[nodiscard]] bool allFinite(const std::optional<Value>& value) {
    return !value || allFinite(*value);
}

[[noreturn]] inline void throwNotFinite(const char* call) {
    throw std::invalid_argument(std::string(call) + ": a number is not finite");
}

/// Checks the arguments of a setter.
/// @throws std::invalid_argument, naming `call`, for a NaN or an infinity.
template <typename... Values>
void requireFinite(const char* call, const Values&... values) {
    if (!(allFinite(values) && ...)) throwNotFinite(call);
}

}  // namespace s3d::detail
