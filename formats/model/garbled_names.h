#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// For a system that cannot convert GBK, such as Android: warns of the first name that was GBK and became Latin-1.
void warnOfGarbledNames(ModelData& model);

}  // namespace s3d::detail
