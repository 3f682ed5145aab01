#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Passes all names in the model to `warnOfGbkAsLatin1`. For a system that cannot convert GBK, such as Android.
void warnOfGarbledNames(ModelData& model);

}  // namespace s3d::detail
