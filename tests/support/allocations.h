#pragma once

#include <cstddef>
#include <functional>

namespace s3d::test {

/// How often `work` calls `operator new` on this thread.
[[nodiscard]] std::size_t countAllocations(const std::function<void()>& work);

}  // namespace s3d::test
