#pragma once

#include <functional>

namespace s3d::bench {

/// Returns a function that makes the GLX context current which is current now. Two engines that each believe they own
/// the thread can so take turns.
[[nodiscard]] std::function<void()> rememberGlxContext();

}  // namespace s3d::bench
