#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// `readModel` for a file that is already open.
[[nodiscard]] ModelData readModelFile(File& file, std::string_view name, const ReadOptions& options);

}  // namespace s3d::detail
