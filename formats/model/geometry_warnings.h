#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Warns of a validated model whose faces have no area, or lie so far from the origin that floats distort them.
/// In a sound model, the check reads only a few hundred triangles.
void warnOfDegenerateGeometry(ModelData& model);

}  // namespace s3d::detail
