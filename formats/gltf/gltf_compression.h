#pragma once

#include "formats/gltf/gltf_data.h"

// The two compressions of glTF geometry. Each needs a library that a build may lack.
namespace s3d::detail {

inline constexpr bool decodesMeshopt = SPRITE3D_HAS_MESHOPT != 0;
inline constexpr bool decodesDraco = SPRITE3D_HAS_DRACO != 0;

inline constexpr std::string_view meshoptExtension = "EXT_meshopt_compression";
inline constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

/// The bytes of a buffer view, given its `extension` object and the bytes which that names.
[[nodiscard]] std::vector<std::byte> decodeMeshopt(std::span<const std::byte> packed, JsonValue extension,
                                                   GltfFile& file);

struct DracoPrimitive {
    std::vector<std::uint32_t> triangles;
    std::map<std::string, GltfAccessor> attributes;  ///< By their names in glTF. They point into `storage`.
    std::vector<std::vector<std::byte>> storage;
};

[[nodiscard]] DracoPrimitive decodeDraco(JsonValue primitive, JsonValue extension, GltfFile& file, GltfData& data);

}  // namespace s3d::detail
