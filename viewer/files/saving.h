#pragma once

#include <array>

#include "files/loader.h"

namespace s3d::viewer {

inline constexpr std::array exportExtensions{".c3b", ".c3t", ".glb", ".gltf", ".obj"};

/// A name in the current folder, after that file, that nothing has yet.
[[nodiscard]] std::string freeName(const std::string& after, const std::string& extension);

/// As s3d-convert would, with the order's clip files. Returns what to tell the user. @throws Error if it fails.
[[nodiscard]] std::string exportModel(const Order& order, const std::string& output);

}  // namespace s3d::viewer
