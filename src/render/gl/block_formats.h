#pragma once

#include <sprite3d/formats/compressed_image.h>

#include "render/gl/gl.h"

namespace s3d::detail {

[[nodiscard]] bool driverSupports(const Gl& gl, BlockFormat format);
/// False if the driver refuses the image's size: WebGL takes the BC formats only in whole blocks.
[[nodiscard]] bool driverTakesSize(const Gl& gl, const CompressedImage& image);
/// The GL format of a compressed image. It is never the sRGB variant, because the shaders decode sRGB themselves.
[[nodiscard]] GLenum internalFormatOf(const CompressedImage& image);

}  // namespace s3d::detail
