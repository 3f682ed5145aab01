#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include <sprite3d/core/error.h>

namespace s3d::cli {

/// What a job that runs in a process of its own can ask of it.
class Isolation {
public:
    explicit Isolation(int turnPipe) : turnPipe_(turnPipe) {}

    /// Ends the job if it is still running after this long. 0 takes that back.
    static void setDeadline(unsigned seconds);
    /// Returns when all earlier jobs have ended, so that files and messages come out in the same order every time.
    void awaitTurn();

private:
    int turnPipe_;
};

enum class Ending { Done, Failed, Crashed, TimedOut };

/// What to tell the user of `Ending::Crashed`.
[[nodiscard]] inline Error crashError(const std::string& file) {
    return {ErrorCode::Malformed, {.file = file}, "the reader crashed on it, or ran out of memory; it may be damaged"};
}

/// Runs `work(index, isolation)`, which returns false if it failed, for each index, each in a child process and
/// `parallel` at a time. `ended` is called here, in order. Call it before any thread is started.
///
/// Where there is no fork, as on Windows, the jobs run in this process, one after the other, with no deadline.
void runIsolated(std::size_t count, std::size_t parallel, const std::function<bool(std::size_t, Isolation&)>& work,
                 const std::function<void(std::size_t, Ending)>& ended);

}  // namespace s3d::cli
