#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// True if the first statement of `text`, whose lines end in LF, is one of OBJ.
[[nodiscard]] bool startsLikeObj(std::string_view text);

/// Streams the file, of which `head` has already been read, and returns validated data: one mesh, a node for each
/// object or group, and a part for each material in it.
[[nodiscard]] ModelData readObj(File& file, std::span<const std::byte> head, std::string_view name,
                                const ReadOptions& options);

}  // namespace s3d::detail
