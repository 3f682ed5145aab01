#pragma once

#include "import/import_options.h"

namespace s3d::detail {

/// Imports an FBX file into a model that has only its `file` and `format`. The result is not yet validated.
///
/// @throws Error
void importFbx(std::span<const std::byte> bytes, const ImportOptions& options, ModelData& model);

}  // namespace s3d::detail
