#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace s3d::detail {

/// Memory that a file is about to be read into. It is not zeroed, which would take a tenth of a whole load.
class FileBuffer {
public:
    explicit FileBuffer(std::size_t size);

    [[nodiscard]] std::span<std::byte> bytes() const { return {memory_.get(), size_}; }

private:
    std::unique_ptr<std::byte[]> memory_;  // NOLINT(modernize-avoid-c-arrays): a vector would zero it.
    std::size_t size_;
};

}  // namespace s3d::detail
