#pragma once

#include <cstdint>

namespace s3d {

enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    DestinationAlpha,
    OneMinusDestinationAlpha,
};

/// What is drawn × `source` + what is there × `destination`. What is drawn is always premultiplied by its alpha,
/// whatever the texture holds, so `SourceAlpha` as the source factor would apply alpha twice.
struct BlendFunc {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::OneMinusSourceAlpha;

    friend bool operator==(const BlendFunc&, const BlendFunc&) = default;
};

namespace blend {
inline constexpr BlendFunc normal{};
inline constexpr BlendFunc additive{BlendFactor::One, BlendFactor::One};
inline constexpr BlendFunc multiply{BlendFactor::DestinationColor, BlendFactor::OneMinusSourceAlpha};
inline constexpr BlendFunc screen{BlendFactor::One, BlendFactor::OneMinusSourceColor};
inline constexpr BlendFunc replace{BlendFactor::One, BlendFactor::Zero};
}  // namespace blend

}  // namespace s3d
