#pragma once

#include <optional>
#include <string>

namespace s3d::detail {

/// The absolute path of a file or folder on disk, with all links resolved. Empty if nothing is there.
[[nodiscard]] std::optional<std::string> realPathOf(const std::string& path);

}  // namespace s3d::detail
