#include <sprite3d/core/worker_pool.h>

#include <algorithm>
#include <thread>

#include "support/checks.h"

namespace s3d::test {
namespace {

/// How many of `count` items a job visited exactly once.
std::ptrdiff_t visitedOnce(WorkerPool& pool, std::size_t count) {
    std::vector<int> visits(count);
    pool.forEachRange(count, 7, [&visits](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) ++visits[i];
    });
    return std::ranges::count(visits, 1);
}

}  // namespace

TEST_CASE("a pool visits every item once, with any number of workers") {
    WorkerPool pool(GENERATE(0U, 1U, 5U));

    CHECK(visitedOnce(pool, 0) == 0);
    CHECK(visitedOnce(pool, 10'000) == 10'000);
}

TEST_CASE("a pool passes an exception on, and can be used again") {
    WorkerPool pool(3);
    const auto failInTheMiddle = [](std::size_t begin, std::size_t /*end*/) {
        if (begin == 50) throw std::range_error("item 50");
    };

    CHECK_THROWS_AS(pool.forEachRange(100, 1, failInTheMiddle), std::range_error);
    CHECK(visitedOnce(pool, 100) == 100);
}

TEST_CASE("one pool serves two threads at once") {
    WorkerPool pool(2);
    const auto runJobs = [&pool](std::ptrdiff_t& total) {
        for (int job = 0; job < 200; ++job) total += visitedOnce(pool, 100);
    };
    std::ptrdiff_t here = 0;
    std::ptrdiff_t there = 0;

    std::thread other(runJobs, std::ref(there));
    runJobs(here);
    other.join();

    CHECK(here == 20'000);
    CHECK(there == 20'000);
}

}  // namespace s3d::test
