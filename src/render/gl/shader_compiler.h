#pragma once

#include "render/gl/gl.h"
#include "render/gl/shader_key.h"

namespace s3d::detail {

/// Puts the sources of a variant together, and returns the linked program.
/// @throws Error with the driver's log; for a fault in a custom shader, with its name and line too.
[[nodiscard]] GLuint compileProgram(const Gl& gl, const ShaderKey& key);

/// The line that a driver's log blames first. Drivers write "0:12(5): error", "0(12) : error" or "ERROR: 0:12:".
[[nodiscard]] std::optional<std::size_t> blamedLine(std::string_view log);

}  // namespace s3d::detail
