#pragma once

#include <optional>

#include <sprite3d/core/file_source.h>
#include <sprite3d/formats/image.h>

namespace s3d::detail {

/// ETC1 has no alpha, so cocos2d-x stores the alpha of `hero.pkm` as the red channel of `hero.pkm@alpha`. This decodes
/// and joins the two, given the bytes and path of the first. Empty if that is no PKM file, or has no such twin.
///
/// @throws Error if either file is damaged or not ETC1, or if their sizes differ.
[[nodiscard]] std::optional<Image> decodeWithAlphaTwin(std::span<const std::byte> bytes, const std::string& path,
                                                       const FileSource& files, const Limits& limits);

}  // namespace s3d::detail
