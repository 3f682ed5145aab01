#pragma once

#include "formats/gltf/gltf_data.h"

namespace s3d::detail {

/// False in a build without Draco.
inline constexpr bool decodesDraco = SPRITE3D_HAS_DRACO != 0;
inline constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

struct DracoPrimitive {
    std::vector<std::uint32_t> triangles;
    std::map<std::string, GltfAccessor> attributes;  ///< Keyed by glTF's attribute names. They point into `storage`.
    std::vector<std::vector<std::byte>> storage;
};

[[nodiscard]] DracoPrimitive decodeDraco(JsonValue primitive, JsonValue extension, GltfFile& file, GltfData& data);

}  // namespace s3d::detail
