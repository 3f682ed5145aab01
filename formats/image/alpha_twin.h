#pragma once

#include <optional>

#include <sprite3d/core/file_source.h>
#include <sprite3d/formats/image.h>

namespace s3d::detail {

/// ETC1 has no alpha, so cocos2d-x keeps that of `hero.pkm` as the red of `hero.pkm@alpha`. This joins the two, given
/// the bytes and path of the first. Nothing if it is no PKM file, or has no twin.
/// @throws Error if either is damaged or not ETC1, or if their sizes differ.
[[nodiscard]] std::optional<Image> decodeWithAlphaTwin(std::span<const std::byte> bytes, const std::string& path,
                                                       const FileSource& files, const Limits& limits);

}  // namespace s3d::detail
