#pragma once

#include "core/text.h"

namespace s3d::detail {

[[nodiscard]] inline bool hasGlbSignature(std::span<const std::byte> head) {
    return asText(head).starts_with("glTF");
}

/// `extension` is a file's extension, in lower case and with its dot.
[[nodiscard]] inline bool isGltfExtension(std::string_view extension) {
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm";
}

}  // namespace s3d::detail
