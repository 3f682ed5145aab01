#include "cli/isolation.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <deque>
#include <system_error>
#include <thread>
#include <utility>

#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace s3d::cli {

using Work = std::function<bool(std::size_t, Isolation&)>;

Error JobEnd::error(const std::string& file, std::string ifLate) const {
    const Location location{.file = subject.empty() ? file : subject};
    if (ending == Ending::TimedOut) return {ErrorCode::LimitExceeded, location, std::move(ifLate)};
    if (ending == Ending::Stopped)
        return {ErrorCode::Io, location, "the work on it was stopped by a signal, or by a limit on processor time"};
    return {ErrorCode::Malformed, location, "the reader crashed on it, or ran out of memory; it may be damaged"};
}

void Isolation::setSubject(std::string_view file) {
    std::ranges::fill(subject_, '\0');
    if (file.size() < subject_.size()) std::ranges::copy(file, subject_.begin());
}

#ifdef _WIN32

void Isolation::setDeadline(unsigned /*seconds*/) {}

void Isolation::awaitTurn() {}

void runIsolated(std::size_t count, std::size_t /*parallel*/, const Work& work,
                 const std::function<void(std::size_t, const JobEnd&)>& ended) {
    for (std::size_t index = 0; index < count; ++index) {
        Isolation none(-1, {});
        const bool done = work(index, none);
        ended(index, {done ? Ending::Done : Ending::Failed, "", none.result()});
    }
}

#else

namespace {

// Not 1, which a sanitizer or a library that calls exit may give.
constexpr int statusFailed = 70;

struct Child {
    pid_t process;
    std::array<int, 2> turnPipe;  // The parent keeps the reading end too, so that writing to a dead child is harmless.
    std::span<char> subject;      // Shared with the child.
    std::array<int, 2> resultPipe{};
};

[[noreturn]] void failToRun() {
    throw std::system_error(errno, std::generic_category(), "cannot run a process for a file");
}

/// Nothing is ever written to the lifeline, and only the parent holds its writing end, so reading returns when that
/// dies.
void endWithParent(const std::array<int, 2>& lifeline) {
    close(lifeline[1]);
    std::thread([end = lifeline[0]] {
        char sign = 0;
        while (read(end, &sign, 1) < 0 && errno == EINTR) continue;
        _exit(statusFailed);
    }).detach();
}

[[noreturn]] void runChild(std::size_t index, const Work& work, const Child& self,
                           const std::array<int, 2>& lifeline) noexcept {
    endWithParent(lifeline);
    Isolation isolation(self.turnPipe[0], self.subject);
    const bool done = work(index, isolation);
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (!printed) std::fputs("error: standard output cannot be written\n", stderr);
    for (std::string_view rest = isolation.result(); !rest.empty();) {
        const ssize_t count = write(self.resultPipe[1], rest.data(), rest.size());
        if (count < 0 && errno != EINTR) _exit(EXIT_FAILURE);
        rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    _exit(done && printed ? 0 : statusFailed);
}

Child start(std::size_t index, const Work& work, const std::array<int, 2>& lifeline) {
    constexpr std::size_t longestSubject = 4096;
    void* shared = mmap(nullptr, longestSubject, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) failToRun();
    Child child{0, {}, {static_cast<char*>(shared), longestSubject}};
    std::fflush(nullptr);
    if (pipe(child.turnPipe.data()) != 0 || pipe(child.resultPipe.data()) != 0) failToRun();
    child.process = fork();
    if (child.process < 0) failToRun();
    close(child.resultPipe[child.process > 0 ? 1 : 0]);
    if (child.process > 0) return child;
    close(child.turnPipe[1]);
    runChild(index, work, child, lifeline);
}

Ending endingOf(int status) {
    if (WIFSIGNALED(status)) {
        constexpr std::array fromOutside{SIGTERM, SIGINT, SIGHUP, SIGXCPU};
        if (WTERMSIG(status) == SIGALRM) return Ending::TimedOut;
        return std::ranges::count(fromOutside, WTERMSIG(status)) > 0 ? Ending::Stopped : Ending::Crashed;
    }
    if (WEXITSTATUS(status) == 0) return Ending::Done;
    return WEXITSTATUS(status) == statusFailed ? Ending::Failed : Ending::Crashed;
}

std::string readUntilClosed(int pipeEnd) {
    std::string text;
    std::array<char, 4096> block{};
    while (const ssize_t count = read(pipeEnd, block.data(), block.size())) {
        if (count < 0 && errno != EINTR) failToRun();
        if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    }
    close(pipeEnd);
    return text;
}

JobEnd finish(const Child& child) {
    if (write(child.turnPipe[1], "!", 1) != 1) failToRun();
    std::string result = readUntilClosed(child.resultPipe[0]);
    int status = 0;
    while (waitpid(child.process, &status, 0) < 0) {
        if (errno != EINTR) failToRun();
    }
    for (const int end : child.turnPipe) close(end);
    JobEnd end{endingOf(status), {child.subject.begin(), std::ranges::find(child.subject, '\0')}, std::move(result)};
    munmap(child.subject.data(), child.subject.size());
    return end;
}

}  // namespace

void Isolation::setDeadline(unsigned seconds) {
    std::signal(SIGALRM, SIG_DFL);
    alarm(seconds);
}

void Isolation::awaitTurn() {
    char sign = 0;
    // The pipe ends without a sign if the parent was stopped. Then nothing must be written any more.
    if (turnPipe_ >= 0 && read(std::exchange(turnPipe_, -1), &sign, 1) != 1) _exit(statusFailed);
}

void runIsolated(std::size_t count, std::size_t parallel, const Work& work,
                 const std::function<void(std::size_t, const JobEnd&)>& ended) {
    // A build tool may have left it ignored, and then there would be no status to wait for.
    std::signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> lifeline{};
    if (pipe(lifeline.data()) != 0) failToRun();
    std::deque<Child> running;
    for (std::size_t index = 0; index < count; ++index) {
        while (running.size() < parallel && index + running.size() < count)
            running.push_back(start(index + running.size(), work, lifeline));
        ended(index, finish(running.front()));
        running.pop_front();
    }
    for (const int end : lifeline) close(end);
}

#endif

}  // namespace s3d::cli
