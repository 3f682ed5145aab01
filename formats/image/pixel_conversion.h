#pragma once

#include <sprite3d/formats/image.h>

namespace s3d::detail {

void premultiplyAlpha(Image& image);
/// Premultiplies in linear space, for a texture whose sRGB the driver decodes.
void premultiplyLight(Image& image);
void unpremultiplyAlpha(Image& image);
void flipVertically(Image& image);

/// Halves each side that is longer than `longestSide`, until none is.
void shrinkToFit(Image& image, int longestSide);

}  // namespace s3d::detail
