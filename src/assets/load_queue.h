#pragma once

#include <condition_variable>
#include <map>
#include <mutex>

#include <sprite3d/assets/loading.h>
#include <sprite3d/core/worker_pool.h>

#include "assets/load_watch.h"

namespace s3d::detail {

/// Requests that workers carry out, and that `poll` delivers. Thread-safe.
///
/// Workers share it, so it may outlive its `Assets`; after `close` it touches nothing of that.
class LoadQueue : public std::enable_shared_from_this<LoadQueue> {
public:
    /// Runs on a worker.
    using Work = std::function<void(LoadWatch&)>;
    /// Gets what the work threw, if anything. It may own nodes, so no worker calls or destroys it.
    using Delivery = std::function<void(std::exception_ptr)>;

    /// A null pool is started when it is first needed.
    explicit LoadQueue(std::shared_ptr<WorkerPool> workers) : workers_(std::move(workers)) {}

    LoadId add(Work work, Delivery delivery);
    void poll();
    bool cancel(LoadId id);
    /// Cancels all, and returns when no work is running.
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

    /// Does nothing unless it is waiting.
    void carryOut(LoadId id);
    /// The first at that stage, up to `last`; 0 if there is none.
    [[nodiscard]] LoadId first(Stage stage, LoadId last) const;

    mutable std::mutex mutex_;
    std::condition_variable workEnded_;
    std::shared_ptr<WorkerPool> workers_;
    Requests requests_;
    std::uint64_t lastId_ = 0;
    std::size_t running_ = 0;  // Cancelled work counts.
    std::size_t delivered_ = 0;
};

}  // namespace s3d::detail
