#pragma once

#include "convert/conversion.h"

namespace s3d::convert {

/// The lines that s3d-convert prints below the name of a converted file. `written` is the result of
/// `Conversion::write`.
[[nodiscard]] std::vector<std::string> summarize(const detail::Job& job, const detail::Conversion& conversion,
                                                 std::vector<std::string> written, bool verbose);

}  // namespace s3d::convert
