#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Warns of a validated model whose faces have no area, or lie so far from the origin that floats distort them.
/// For a sound model it looks at a few hundred triangles only.
void warnOfDegenerateGeometry(ModelData& model);

}  // namespace s3d::detail
