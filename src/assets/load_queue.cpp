#include "assets/load_queue.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace s3d::detail {

LoadId LoadQueue::add(Work work, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    if (!workers_) workers_ = std::make_shared<WorkerPool>(std::max(std::thread::hardware_concurrency(), 2U) - 1);
    if (requests_.empty()) delivered_ = 0;
    const LoadId id{++lastId_};
    requests_.emplace(id, Request{std::move(work), std::move(delivery)});
    if (workers_->workerCount() > 0) workers_->submit([queue = shared_from_this(), id] { queue->runRequest(id); });
    return id;
}

void LoadQueue::runRequest(LoadId id) {
    std::unique_lock lock(mutex_);
    auto found = requests_.find(id);
    if (found == requests_.end() || found->second.stage != Stage::Waiting) return;
    found->second.stage = Stage::Running;
    Work work = std::move(found->second.work);
    const std::shared_ptr<LoadWatch> watch = found->second.watch;
    ++running_;
    lock.unlock();

    std::exception_ptr failure;
    try {
        work(*watch);
    } catch (...) {
        failure = std::current_exception();
    }
    work = nullptr;

    lock.lock();
    found = requests_.find(id);
    if (found != requests_.end()) {
        found->second.stage = Stage::Ended;
        found->second.failure = std::exchange(failure, nullptr);
    }
    --running_;
    workEnded_.notify_all();
}

LoadId LoadQueue::first(Stage stage, LoadId last) const {
    const auto found = std::ranges::find(requests_, stage, [](const auto& entry) { return entry.second.stage; });
    return found == requests_.end() || found->first > last ? LoadId{} : found->first;
}

void LoadQueue::poll() {
    const std::shared_ptr<LoadQueue> keep = shared_from_this();
    std::unique_lock lock(mutex_);
    // Requests that a callback adds are left to the next call, so that this call ends.
    const LoadId last{lastId_};
    if (workers_ && workers_->workerCount() == 0) {
        const LoadId next = first(Stage::Waiting, last);
        lock.unlock();
        runRequest(next);
        lock.lock();
    }
    while (Requests::node_type ended = requests_.extract(first(Stage::Ended, last))) {
        ++delivered_;
        lock.unlock();
        ended.mapped().delivery(ended.mapped().failure);
        ended = {};
        lock.lock();
    }
}

bool LoadQueue::cancel(LoadId id) {
    std::unique_lock lock(mutex_);
    const Requests::node_type cancelled = requests_.extract(id);
    lock.unlock();
    if (cancelled) cancelled.mapped().watch->cancel();
    return !cancelled.empty();
}

void LoadQueue::close() {
    std::unique_lock lock(mutex_);
    // `cancelled` and `workers` are destroyed after the unlock: a callback's destructor may call the queue, and the
    // pool's destructor joins its workers.
    const Requests cancelled = std::exchange(requests_, {});
    const std::shared_ptr<WorkerPool> workers = std::exchange(workers_, nullptr);
    for (const auto& [id, request] : cancelled) request.watch->cancel();
    workEnded_.wait(lock, [this] { return running_ == 0; });
    lock.unlock();
}

LoadProgress LoadQueue::progress() const {
    // Reading files counts for this much of a request's progress. The rest is for validation, clips and images.
    constexpr float shareOfReading = 0.8f;
    const std::scoped_lock lock(mutex_);
    LoadProgress progress{.requested = delivered_ + requests_.size(), .delivered = delivered_};
    auto sum = static_cast<float>(delivered_);
    for (const auto& [id, request] : requests_) sum += shareOfReading * request.watch->fractionRead();
    if (!progress.done()) progress.fraction = sum / static_cast<float>(progress.requested);
    return progress;
}

}  // namespace s3d::detail
