#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// Reads one scene of a glTF or GLB file, and validates it.
[[nodiscard]] ModelData readGltf(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options);

}  // namespace s3d::detail
