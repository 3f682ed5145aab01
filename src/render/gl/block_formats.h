#pragma once

#include <sprite3d/formats/compressed_image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

[[nodiscard]] bool driverSupports(const Gl& gl, BlockFormat format);
/// WebGL takes the BC formats only in whole blocks.
[[nodiscard]] bool driverTakesSize(const Gl& gl, const CompressedImage& image);
/// Never the sRGB twin: the shaders decode that themselves.
[[nodiscard]] GLenum internalFormatOf(const CompressedImage& image);

}  // namespace s3d::detail
