#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace s3d {

/// A pool of threads for large jobs. One pool can serve several scenes and `Assets`, and any thread may call it. In a
/// web page without threads, a pool has no workers.
class WorkerPool {
public:
    /// Starts one worker for each processor core except the caller's.
    WorkerPool();
    /// Starts that many workers. With no workers, `forEachRange` does all its work on the calling thread.
    explicit WorkerPool(std::size_t workers);
    /// Waits for the submitted tasks that have begun, and drops the others.
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// The number of threads that the pool has started.
    [[nodiscard]] std::size_t workerCount() const;

    /// Runs a parallel loop over the items from 0 up to `count`, and returns when all are done.
    ///
    /// `work(begin, end)` is called for ranges of at most `grain` items, on the workers and on the calling thread. The
    /// first exception that `work` throws ends the loop early, and is rethrown to the caller.
    void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

    /// Queues `task` for a worker, and returns immediately. Workers help with `forEachRange` before they take tasks.
    /// The task must not throw.
    /// @throws std::logic_error if the pool has no worker.
    void submit(std::function<void()> task);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
