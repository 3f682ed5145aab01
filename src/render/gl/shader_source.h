#pragma once

#include "render/gl/shader_key.h"

// Assembles the GLSL source of a variant, without its `#version` line.
namespace s3d::detail {

/// The library's own GLSL is numbered from this line on, so a lower number in a driver's log belongs to a custom
/// shader.
inline constexpr std::size_t firstOwnLine = 30'000;

[[nodiscard]] std::string vertexSourceOf(const ShaderKey& key);
[[nodiscard]] std::string fragmentSourceOf(const ShaderKey& key);

}  // namespace s3d::detail
