#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// Tells what a file is from its first bytes, so that a reader which refuses it can say so.
namespace s3d::detail {

/// TrueType, OpenType, or a collection of either.
[[nodiscard]] bool isOutlineFont(std::span<const std::byte> bytes);

/// The kind of file, for a message: "a PNG image" or "a ZIP archive", for example. Empty if the signature is not known.
[[nodiscard]] std::string describeBySignature(std::span<const std::byte> bytes);

/// For a reader of `expected`, such as "a sprite sheet", whose own formats have none of the known signatures.
///
/// @throws Error, naming both the format found and `expected`, if the bytes have a known signature.
void refuseOtherFormats(std::span<const std::byte> bytes, std::string_view name, std::string_view expected);

}  // namespace s3d::detail
