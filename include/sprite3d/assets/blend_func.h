#pragma once

#include <cstdint>

namespace s3d {

/// A factor of a `BlendFunc`, as in `glBlendFunc`. The source is the colour being drawn, and the destination is the
/// colour already in the framebuffer.
enum class BlendFactor : std::uint8_t {
    Zero,                      ///< The factor 0.
    One,                       ///< The factor 1.
    SourceColor,               ///< The source's colour.
    OneMinusSourceColor,       ///< 1 − the source's colour.
    SourceAlpha,               ///< The source's alpha.
    OneMinusSourceAlpha,       ///< 1 − the source's alpha.
    DestinationColor,          ///< The destination's colour.
    OneMinusDestinationColor,  ///< 1 − the destination's colour.
    DestinationAlpha,          ///< The destination's alpha.
    OneMinusDestinationAlpha,  ///< 1 − the destination's alpha.
};

/// A blend function: the result is the drawn colour × `source` + the framebuffer's colour × `destination`.
///
/// The drawn colour is always premultiplied by its alpha, whatever the texture holds, so `BlendFactor::SourceAlpha` as
/// the source factor would apply alpha twice. The namespace `s3d::blend` has the usual functions.
struct BlendFunc {
    BlendFactor source = BlendFactor::One;                       ///< The factor for the colour being drawn.
    BlendFactor destination = BlendFactor::OneMinusSourceAlpha;  ///< The factor for the framebuffer's colour.

    /// Compares all members.
    friend bool operator==(const BlendFunc&, const BlendFunc&) = default;
};

/// The usual values of `BlendFunc`.
namespace blend {
/// Covers the background in proportion to alpha. This is the default.
inline constexpr BlendFunc normal{};
/// Adds to the background, as for fire and glows.
inline constexpr BlendFunc additive{BlendFactor::One, BlendFactor::One};
/// Darkens the background by multiplying it, as for shadows.
inline constexpr BlendFunc multiply{BlendFactor::DestinationColor, BlendFactor::OneMinusSourceAlpha};
/// Lightens the background, without passing white.
inline constexpr BlendFunc screen{BlendFactor::One, BlendFactor::OneMinusSourceColor};
/// Overwrites the background, alpha included.
inline constexpr BlendFunc replace{BlendFactor::One, BlendFactor::Zero};
}  // namespace blend

}  // namespace s3d
