#include "core/file_buffer.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace s3d::detail {

FileBuffer::FileBuffer(std::size_t size) : memory_(new std::byte[size]), size_(size) {
#ifdef __linux__
    // Ask for huge pages: faulting in a large file's pages one by one takes as long as reading it. A refusal is
    // harmless.
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    void* start = memory_.get();
    if (std::align(hugePage, hugePage, start, size) != nullptr) ::madvise(start, size - size % hugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace s3d::detail
