#pragma once

#include <atomic>
#include <exception>

#include <sprite3d/core/file_source.h>

namespace s3d::detail {

/// Not an `Error`, which a load might survive with a placeholder.
struct LoadCancelled : std::exception {};

/// What one thread can see of a load that runs on another, and how it stops it.
class LoadWatch {
public:
    void cancel() { cancelled_ = true; }
    void throwIfCancelled() const {
        if (cancelled_) throw LoadCancelled();
    }

    /// The most that has been read of the files opened so far, from 0 to 1.
    [[nodiscard]] float fractionRead() const { return fractionRead_; }

    /// The same files, read under this watch, which must outlive them.
    [[nodiscard]] std::shared_ptr<const FileSource> watching(std::shared_ptr<const FileSource> files);

private:
    class WatchedFile;
    class WatchedSource;

    std::atomic<bool> cancelled_{false};
    std::atomic<std::uint64_t> opened_{0};
    std::atomic<std::uint64_t> read_{0};
    std::atomic<float> fractionRead_{0};
};

}  // namespace s3d::detail
