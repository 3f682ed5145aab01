#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace s3d {

/// Threads that large jobs are spread over. One pool can serve several scenes and `Assets`, on any threads.
class WorkerPool {
public:
    /// One worker for each core but the caller's.
    WorkerPool();
    /// With no workers, all work is done by the thread that asks for it.
    explicit WorkerPool(std::size_t workers);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    [[nodiscard]] std::size_t workerCount() const;

    /// Calls `work(begin, end)` for ranges of at most `grain` items that cover 0 to `count`, on the workers and on the
    /// calling thread, and returns when all are done. The first exception is passed on, and ends the job early.
    void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

    /// Has a worker call `task`, which must not throw, when it has no ranges to help with. The pool must have a worker.
    /// Its destructor waits for the tasks that have begun, and drops the others.
    void submit(std::function<void()> task);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
