#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include <sprite3d/core/error.h>

#include "cli/child_process.h"

// Runs jobs in child processes, so that a file that crashes or hangs its reader fails only its own job. A child is the
// same program, started afresh: it knows nothing but its `Job`.
namespace s3d::cli {

using CommandLine = std::span<const char* const>;

struct Job {
    CommandLine commandLine;              ///< The parent's command line, for the options that all jobs share.
    std::vector<std::string> parameters;  ///< The values that are particular to this job.
};

/// The child's side of an isolated job: its deadline, its turn to write output, and its result.
class Isolation {
public:
    /// Receives the job from the parent. From then on this process exits when its parent does, even if the parent is
    /// killed.
    explicit Isolation(Channel parent);

    [[nodiscard]] const Job& job() const { return job_; }

    /// Blames `file` if the job crashes from now on, and ends the job if it is still running after `seconds`.
    /// An empty name stands for the job's main file, and 0 for no deadline.
    void watch(std::string_view file, unsigned seconds);
    /// Lifts the deadline, and returns when all earlier jobs have ended, so that files and messages come out in the
    /// same order every time.
    void awaitTurn();
    /// Sends the text for `JobEnd::result`. Call it after `awaitTurn`.
    void setResult(std::string_view text) const;

private:
    using Clock = std::chrono::steady_clock;

    void setDeadline(unsigned seconds);
    [[noreturn]] void enforceDeadline();
    [[noreturn]] void listenToParent();

    Channel parent_;
    std::vector<std::string> arguments_;
    std::vector<const char*> commandLine_;  // Points into `arguments_`.
    Job job_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Clock::time_point> deadline_;
    bool hasTurn_ = false;
};

/// Like `reportFailure`, but waits for the job's turn before printing.
std::optional<std::string> reportFailureInTurn(const std::string& file, Isolation& isolation,
                                               const std::function<void()>& work);

/// In a child, calls `work`, which returns false if the job failed, and ends the process. Otherwise it does nothing.
/// A program that runs jobs calls it first in `main`.
void serveIfChild(int argc, const char* const* argv, const std::function<bool(Isolation&)>& work) noexcept;

/// How a job ended. `Stopped` means from outside, such as by Ctrl+C or by a limit on processor time.
enum class Ending { Done, Failed, Crashed, TimedOut, Stopped };

struct JobEnd {
    Ending ending;
    std::string watchedFile{};  ///< The file last passed to `Isolation::watch`, or empty.
    std::string result{};       ///< The text passed to `Isolation::setResult`, or empty.

    /// True if the job ended without being able to report its own outcome.
    [[nodiscard]] bool isAbrupt() const { return ending != Ending::Done && ending != Ending::Failed; }
    /// The error to show for an abrupt end. `ifLate` is the cause for `Ending::TimedOut`.
    [[nodiscard]] Error error(const std::string& file, std::string ifLate) const;
};

/// A job that is running in a child.
class IsolatedJob {
public:
    /// @throws std::system_error if no process can be started.
    explicit IsolatedJob(const Job& job, ChildOutput output = ChildOutput::Shared);

    /// Gives the job its turn, and waits for its end. Call it only once.
    [[nodiscard]] JobEnd finish();
    /// Ends the job. Safe while another thread is in `finish`.
    void stop() const { child_.stop(); }

private:
    ChildProcess child_;
};

/// Runs `jobAt(index)` for each index, `parallel` at a time, or one for each core if `parallel` is 0. `ended` is called
/// in the order of the indices.
void runIsolated(std::size_t count, std::size_t parallel, const std::function<Job(std::size_t)>& jobAt,
                 const std::function<void(std::size_t, const JobEnd&)>& ended);

}  // namespace s3d::cli
