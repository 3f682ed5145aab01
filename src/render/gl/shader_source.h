#pragma once

#include "render/gl/shader_key.h"

// Puts the GLSL of a variant together, without its version.
namespace s3d::detail {

/// The library's own lines count from here, so that a lower number is one of a custom shader.
inline constexpr std::size_t firstOwnLine = 30'000;

[[nodiscard]] std::string vertexSourceOf(const ShaderKey& key);
[[nodiscard]] std::string fragmentSourceOf(const ShaderKey& key);

}  // namespace s3d::detail
