#pragma once

#include <cmath>
#include <string>

#include <fmt/format.h>

#include <sprite3d/core/math.h>

namespace s3d::viewer {

/// Formats three numbers with three significant digits each, or as whole numbers from 100 up to a billion.
[[nodiscard]] inline std::string shortNumbers(glm::vec3 values, std::string_view separator) {
    const auto shown = [](float value) {
        const bool isWhole = std::abs(value) >= 100 && std::abs(value) < 1e9f;
        return isWhole ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
    };
    return fmt::format("{1}{0}{2}{0}{3}", separator, shown(values.x), shown(values.y), shown(values.z));
}

}  // namespace s3d::viewer
