#pragma once

#include <span>
#include <string>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// For a system that cannot convert GBK, such as Android: warns of the first name that was GBK and became Latin-1.
void warnOfGbkAsLatin1(std::span<const std::string_view> names, const std::string& file,
                       std::vector<Warning>& warnings);

}  // namespace s3d::detail
