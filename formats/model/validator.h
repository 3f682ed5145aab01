#pragma once

#include <sprite3d/core/limits.h>
#include <sprite3d/formats/model_data.h>

#include "formats/model/source_map.h"

namespace s3d::detail {

/// Makes a model safe to walk: indices in range, numbers finite, parents first, keys in order, limits kept. Faults that
/// can be survived are repaired, with a warning in the model.
///
/// @throws Error for any other fault.
void validateModel(ModelData& model, const Limits& limits, const SourceMap& source = {});

}  // namespace s3d::detail
