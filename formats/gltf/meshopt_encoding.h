#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <glm/ext/vector_int4_sized.hpp>

#include <sprite3d/core/math.h>

// The writer's half of EXT_meshopt_compression. Without meshoptimizer, the functions that need it throw Error.
namespace s3d::detail {

/// Encodes unit vectors, with a sign in W, for the filter OCTAHEDRAL.
[[nodiscard]] std::vector<glm::i8vec4> encodeDirections(std::span<const glm::vec4> directions);
/// Encodes rotations for the filter QUATERNION.
[[nodiscard]] std::vector<glm::i16vec4> encodeRotations(std::span<const glm::vec4> rotations);
/// Encodes floats without loss for the filter EXPONENTIAL. Empty unless all are 24-bit multiples of one power of two.
[[nodiscard]] std::optional<std::vector<std::uint32_t>> encodeOnGrid(std::span<const float> values);

/// Compress a buffer view in the modes ATTRIBUTES and TRIANGLES. `stride` is the size of an element, or of an index.
[[nodiscard]] std::string compressAttributes(std::string_view bytes, std::size_t stride);
[[nodiscard]] std::string compressTriangles(std::string_view bytes, std::size_t stride);

}  // namespace s3d::detail
