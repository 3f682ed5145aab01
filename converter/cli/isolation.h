#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include <sprite3d/core/error.h>

namespace s3d::cli {

/// What a job that runs in a process of its own can ask of it.
class Isolation {
public:
    /// `subject` is memory that the parent can read. It may be empty.
    Isolation(int turnPipe, std::span<char> subject) : turnPipe_(turnPipe), subject_(subject) {}

    /// Names the file that is to blame if the job crashes or hangs from now on.
    void setSubject(std::string_view file);

    /// Ends the job if it is still running after this long. 0 takes that back.
    static void setDeadline(unsigned seconds);
    /// Returns when all earlier jobs have ended, so that files and messages come out in the same order every time.
    void awaitTurn();
    /// A text for `JobEnd::result`.
    void setResult(std::string text) { result_ = std::move(text); }
    [[nodiscard]] const std::string& result() const { return result_; }

private:
    int turnPipe_;
    std::span<char> subject_;
    std::string result_;
};

/// `Stopped` is by a signal from outside, such as that of a limit on processor time.
enum class Ending { Done, Failed, Crashed, TimedOut, Stopped };

struct JobEnd {
    Ending ending;
    std::string subject{};  ///< The last that the job has set, or empty.
    std::string result{};   ///< What the job has set; incomplete after an abrupt end.

    /// True if the job could not say itself how it ended.
    [[nodiscard]] bool isAbrupt() const { return ending != Ending::Done && ending != Ending::Failed; }
    /// What to tell the user of an abrupt end. `ifLate` is the cause for `Ending::TimedOut`.
    [[nodiscard]] Error error(const std::string& file, std::string ifLate) const;
};

/// Runs `work(index, isolation)`, which returns false if it failed, for each index, each in a child process and
/// `parallel` at a time. `ended` is called here, in order. Call it before any thread is started.
/// The children end with this process, even if it is killed.
///
/// Where there is no fork, as on Windows, the jobs run in this process, one after the other, with no deadline.
void runIsolated(std::size_t count, std::size_t parallel, const std::function<bool(std::size_t, Isolation&)>& work,
                 const std::function<void(std::size_t, const JobEnd&)>& ended);

}  // namespace s3d::cli
