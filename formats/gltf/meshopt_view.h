#pragma once

#include "formats/gltf/gltf_file.h"

namespace s3d::detail {

/// False in a build without meshoptimizer.
inline constexpr bool decodesMeshopt = SPRITE3D_HAS_MESHOPT != 0;
inline constexpr std::string_view meshoptExtension = "EXT_meshopt_compression";

/// Decompresses a buffer view, given its `extension` object and the compressed bytes that the object refers to.
[[nodiscard]] std::vector<std::byte> decodeMeshopt(std::span<const std::byte> packed, JsonValue extension,
                                                   GltfFile& file);

}  // namespace s3d::detail
