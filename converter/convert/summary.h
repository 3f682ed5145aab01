#pragma once

#include "convert/conversion.h"

namespace s3d::convert {

/// What s3d-convert prints below the name of a file that it has converted. `written` is what `Conversion::write` gave.
[[nodiscard]] std::vector<std::string> summarize(const detail::Job& job, const detail::Conversion& conversion,
                                                 std::vector<std::string> written, bool verbose);

}  // namespace s3d::convert
