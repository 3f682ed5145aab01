#pragma once

#include <cstddef>
#include <string>
#include <vector>

// One model in every layout of c3b and c3t, written without the library's help.
//
// It is a rectangle from (0, 0) to (1, 2) with the texture "skin.png". Its lower edge is bound to the bone "upper", at
// the origin, and its upper edge to the child "lower", at (0, 1). In the clip "bend", 2 s long, that one turns a
// quarter turn about Z, so that the model ends between (-1, 0) and (1, 2).
namespace s3d::test {

struct ArmOptions {
    int minor = 7;
    bool oneIndexList = false;  ///< For 0.2: the layout of 0.1.
    bool model = true;          ///< Off, its sections are listed at offset 0. So is the clip's.
    bool clip = true;
};

[[nodiscard]] std::vector<std::byte> armC3b(const ArmOptions& options = {});
[[nodiscard]] std::string armC3t(const std::string& version = "0.7");

/// With the first `from` replaced. The test fails if there is none.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace s3d::test
