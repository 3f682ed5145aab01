#pragma once

#include <cstddef>
#include <functional>

namespace s3d::test {

/// How often `work` calls `operator new` on this thread.
[[nodiscard]] std::size_t countAllocations(const std::function<void()>& work);

/// How many of this thread's allocations have not been freed. It is for comparing with an earlier figure.
[[nodiscard]] std::ptrdiff_t liveAllocations();

/// While it lives, `operator new` on this thread throws once it has handed out that many bytes in all. Freed ones count
/// too, so this also bounds the work that is done.
class AllocationCap {
public:
    explicit AllocationCap(std::size_t bytes);
    ~AllocationCap();
    AllocationCap(const AllocationCap&) = delete;
    AllocationCap& operator=(const AllocationCap&) = delete;
};

}  // namespace s3d::test
