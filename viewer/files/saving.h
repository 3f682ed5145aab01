#pragma once

#include <array>

#include <sprite3d/import/convert_model.h>

namespace s3d::viewer {

inline constexpr std::array exportExtensions{".c3b", ".c3t", ".glb", ".gltf", ".obj"};

/// A name in the current folder, after that file, that nothing has yet.
[[nodiscard]] std::string freeName(const std::string& after, const std::string& extension);

/// As s3d-convert would. Returns what to tell the user. @throws Error if it fails.
[[nodiscard]] std::string exportModel(const std::string& input, const std::string& output,
                                      const ConvertOptions& options);

}  // namespace s3d::viewer
