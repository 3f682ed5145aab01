#pragma once

#include <sprite3d/formats/sheet_data.h>

#include "formats/plist/plist_value.h"

namespace s3d::detail {

/// The format that a frame's keys belong to, for a sheet that does not state its own.
[[nodiscard]] int formatOfFrame(const PlistValue& frame);

/// Reads a member of `frames` in the format of `sheet`, to whose warnings it may add.
[[nodiscard]] SheetFrameData readSheetFrame(const PlistValue& frame, SheetData& sheet);

}  // namespace s3d::detail
