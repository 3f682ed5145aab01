#pragma once

#include "import/fbx/fbx_records.h"

namespace s3d::detail {

/// Old exporters write ASCII FBX 6 in the computer's locale, so that "0,5" may be one number or two. Joins the halves
/// of such numbers, and returns whether there were any.
///
/// @throws Error where a list still has too many numbers after joining.
bool joinDecimalCommas(FbxRecord& root, std::string_view file);

}  // namespace s3d::detail
