#include "support/allocations.h"

#include <cstdlib>
#include <limits>
#include <new>

namespace {

thread_local std::size_t allocationCount = 0;
thread_local std::size_t releaseCount = 0;
constexpr std::size_t uncapped = std::numeric_limits<std::size_t>::max();
thread_local std::size_t bytesLeft = uncapped;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (size > bytesLeft) {
        bytesLeft = uncapped;  // So that the failure can be reported.
        return nullptr;
    }
    if (bytesLeft != uncapped) bytesLeft -= size;
    ++allocationCount;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    if (memory != nullptr) ++releaseCount;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

std::ptrdiff_t s3d::test::liveAllocations() {
    return static_cast<std::ptrdiff_t>(allocationCount - releaseCount);
}

s3d::test::AllocationCap::AllocationCap(std::size_t bytes) {
    bytesLeft = bytes;
}

s3d::test::AllocationCap::~AllocationCap() {
    bytesLeft = uncapped;
}

std::size_t s3d::test::countAllocations(const std::function<void()>& work) {
    const std::size_t before = allocationCount;
    work();
    return allocationCount - before;
}
