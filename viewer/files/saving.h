#pragma once

#include <array>

#include <sprite3d/import/convert_model.h>

namespace s3d::viewer {

inline constexpr std::array exportExtensions{".c3b", ".c3t", ".glb", ".gltf", ".obj"};

/// An unused file name in the working folder, made from the name of the file `after`.
[[nodiscard]] std::string freeName(const std::string& after, const std::string& extension);

/// Converts as s3d-convert would, and returns a report for the user.
///
/// @throws Error if the conversion fails.
[[nodiscard]] std::string exportModel(const std::string& input, const std::string& output,
                                      const ConvertOptions& options);

}  // namespace s3d::viewer
