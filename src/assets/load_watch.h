#pragma once

#include <atomic>
#include <exception>

#include <sprite3d/core/file_source.h>

namespace s3d::detail {

/// Thrown to end a load that was cancelled. The type is not derived from `Error`, because a load may catch an `Error`
/// and go on with a placeholder.
struct LoadCancelled : std::exception {};

/// Lets one thread follow the progress of a load that runs on another thread, and cancel it.
class LoadWatch {
public:
    void cancel() { cancelled_ = true; }
    void throwIfCancelled() const {
        if (cancelled_) throw LoadCancelled();
    }

    /// The fraction that has been read of the files opened so far, from 0 to 1. It never decreases.
    [[nodiscard]] float fractionRead() const { return fractionRead_; }

    /// Wraps a source so that its reads report progress and can be cancelled. This object must outlive the wrapper.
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
