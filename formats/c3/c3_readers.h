#pragma once

#include <sprite3d/formats/bundle3d.h>

namespace s3d::detail {

[[nodiscard]] bool hasC3bSignature(std::span<const std::byte> head);

// Both return validated data.
[[nodiscard]] Bundle3D readC3b(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options);
[[nodiscard]] ModelData readC3t(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options);

}  // namespace s3d::detail
