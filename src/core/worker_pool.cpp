#include <sprite3d/core/worker_pool.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <vector>

namespace s3d {
namespace {

/// One call of `forEachRange`. The job lives on the caller's stack.
struct Job {
    const std::function<void(std::size_t, std::size_t)>* work;
    std::size_t count;
    std::size_t grain;
    std::atomic<std::size_t> next{0};
    std::atomic<bool> failed{false};
    std::exception_ptr failure{};
    std::size_t helpers = 0;  // The workers that are running this job. Guarded by the pool's mutex.

    void workUntilDone() noexcept {
        try {
            for (std::size_t begin = next.fetch_add(grain); begin < count && !failed; begin = next.fetch_add(grain)) {
                (*work)(begin, std::min(begin + grain, count));
            }
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    }
};

}  // namespace

struct WorkerPool::State {
    std::mutex mutex;
    std::condition_variable jobAdded;
    std::condition_variable helperLeft;
    std::vector<Job*> jobs;
    std::deque<std::function<void()>> tasks;
    bool stopping = false;
    std::vector<std::thread> workers;

    ~State() {
        {
            const std::scoped_lock lock(mutex);
            stopping = true;
        }
        jobAdded.notify_all();
        for (std::thread& worker : workers) worker.join();
    }

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            jobAdded.wait(lock, [this] { return stopping || !jobs.empty() || !tasks.empty(); });
            if (stopping) return;
            jobs.empty() ? runTask(lock) : help(*jobs.front(), lock);
        }
    }

    void help(Job& job, std::unique_lock<std::mutex>& lock) {
        ++job.helpers;
        lock.unlock();
        job.workUntilDone();
        lock.lock();
        std::erase(jobs, &job);
        --job.helpers;
        helperLeft.notify_all();
    }

    void runTask(std::unique_lock<std::mutex>& lock) {
        std::function<void()> task = std::move(tasks.front());
        tasks.pop_front();
        lock.unlock();
        task();
        task = nullptr;
        lock.lock();
    }
};

WorkerPool::WorkerPool() : WorkerPool(std::max(std::thread::hardware_concurrency(), 1U) - 1) {}

WorkerPool::WorkerPool(std::size_t workers) : state_(std::make_unique<State>()) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    workers = 0;  // A page has no threads.
#endif
    for (std::size_t i = 0; i < workers; ++i) state_->workers.emplace_back(&State::serve, state_.get());
}

WorkerPool::~WorkerPool() = default;

std::size_t WorkerPool::workerCount() const {
    return state_->workers.size();
}

void WorkerPool::forEachRange(std::size_t count, std::size_t grain,
                              const std::function<void(std::size_t, std::size_t)>& work) {
    Job job{.work = &work, .count = count, .grain = std::clamp<std::size_t>(grain, 1, std::max<std::size_t>(count, 1))};
    if (count <= job.grain || state_->workers.empty()) {
        job.workUntilDone();
    } else {
        std::unique_lock lock(state_->mutex);
        state_->jobs.push_back(&job);
        lock.unlock();
        state_->jobAdded.notify_all();
        job.workUntilDone();
        lock.lock();
        std::erase(state_->jobs, &job);
        state_->helperLeft.wait(lock, [&job] { return job.helpers == 0; });
    }
    if (job.failure) std::rethrow_exception(job.failure);
}

void WorkerPool::submit(std::function<void()> task) {
    if (state_->workers.empty()) throw std::logic_error("WorkerPool::submit: the pool has no worker");
    const std::scoped_lock lock(state_->mutex);
    state_->tasks.push_back(std::move(task));
    state_->jobAdded.notify_one();
}

}  // namespace s3d
