#pragma once

#include <span>

#include <sprite3d/formats/model_data.h>

// PLY and STL: what Assimp would misread in them, or drop silently. Warnings go to the model.
namespace s3d::detail {

/// Returns the file with a header that Assimp reads correctly; empty if it has no PLY header.
[[nodiscard]] std::string fixPlyHeader(std::span<const std::byte> bytes, ModelData& model);

void warnOfStlColors(std::span<const std::byte> bytes, ModelData& model);

}  // namespace s3d::detail
