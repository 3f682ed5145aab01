#pragma once

#include <sprite3d/import/import_model.h>

#include "import/import_options.h"

namespace s3d::detail {

[[nodiscard]] ModelData importWith(std::string_view path, const ImportOptions& options);

/// Judges by the extension alone.
[[nodiscard]] bool isModelFile(std::string_view path);

}  // namespace s3d::detail
