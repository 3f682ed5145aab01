#pragma once

#include <functional>

namespace s3d::bench {

/// By how many megabytes the process grows at most while it does the work.
[[nodiscard]] double peakOf(const std::function<void()>& work);

}  // namespace s3d::bench
