#include "formats/text/gbk_warning.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"

namespace s3d::detail {

void warnOfGbkAsLatin1(std::span<const std::string_view> names, const std::string& file,
                       std::vector<Warning>& warnings) {
    const auto garbled = std::ranges::find_if(names, isGbkReadAsLatin1);
    if (garbled == names.end()) return;
    addWarning(warnings, WarningCode::Unsupported, {.file = file},
               fmt::format("names such as {} seem to be in GBK, which this system cannot convert, and are read as "
                           "Latin-1; save the file as UTF-8, as s3d-convert on a desktop does for a model",
                           quote(*garbled)));
}

}  // namespace s3d::detail
