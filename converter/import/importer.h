#pragma once

#include <sprite3d/import/import_model.h>

namespace s3d::detail {

struct ImportOptions {
    ReadOptions read{};
    /// Samples FBX curves only where they have keys, and not at every frame too.
    bool keyTimesOnly = false;
};

[[nodiscard]] ModelData importWith(std::string_view path, const ImportOptions& options);

/// By its extension alone.
[[nodiscard]] bool isModelFile(std::string_view path);

}  // namespace s3d::detail
