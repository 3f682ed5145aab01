#pragma once

#include <condition_variable>
#include <map>
#include <mutex>

#include <sprite3d/assets/loading.h>
#include <sprite3d/core/worker_pool.h>

#include "assets/load_watch.h"

namespace s3d::detail {

/// Background loads, which workers carry out and `poll` delivers. Thread-safe.
///
/// Workers share ownership of the queue, so it may outlive its `Assets`. After `close`, it never touches the `Assets`.
class LoadQueue : public std::enable_shared_from_this<LoadQueue> {
public:
    /// Runs on a worker.
    using Work = std::function<void(LoadWatch&)>;
    /// Receives the exception that the work threw, if any. A delivery may own nodes, so no worker calls or destroys it.
    using Delivery = std::function<void(std::exception_ptr)>;

    /// If `workers` is null, the queue starts a pool of its own with the first request.
    explicit LoadQueue(std::shared_ptr<WorkerPool> workers) : workers_(std::move(workers)) {}

    LoadId add(Work work, Delivery delivery);
    void poll();
    bool cancel(LoadId id);
    /// Cancels all requests, and returns when no work is running.
    void close();
    [[nodiscard]] LoadProgress progress() const;

private:
    enum class Stage { Waiting, Running, Ended };

    struct Request {
        Work work;
        Delivery delivery;
        std::shared_ptr<LoadWatch> watch = std::make_shared<LoadWatch>();
        Stage stage = Stage::Waiting;
        std::exception_ptr failure{};
    };

    using Requests = std::map<LoadId, Request>;

    /// Runs a request's work. Does nothing unless the request is still waiting.
    void runRequest(LoadId id);
    /// The oldest request at `stage` whose id is at most `last`; 0 if there is none.
    [[nodiscard]] LoadId first(Stage stage, LoadId last) const;

    mutable std::mutex mutex_;
    std::condition_variable workEnded_;
    std::shared_ptr<WorkerPool> workers_;
    Requests requests_;
    std::uint64_t lastId_ = 0;
    std::size_t running_ = 0;  // Includes cancelled work that has not yet returned.
    std::size_t delivered_ = 0;
};

}  // namespace s3d::detail
