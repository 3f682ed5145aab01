#include "cli/isolation.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <deque>
#include <system_error>
#include <utility>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace s3d::cli {

using Work = std::function<bool(std::size_t, Isolation&)>;

#ifdef _WIN32

void Isolation::setDeadline(unsigned /*seconds*/) {}

void Isolation::awaitTurn() {}

void runIsolated(std::size_t count, std::size_t /*parallel*/, const Work& work,
                 const std::function<void(std::size_t, Ending)>& ended) {
    Isolation none(-1);
    for (std::size_t index = 0; index < count; ++index) ended(index, work(index, none) ? Ending::Done : Ending::Failed);
}

#else

namespace {

// Not 1, which a sanitizer or a library that calls exit may give.
constexpr int statusFailed = 70;

struct Child {
    pid_t process;
    std::array<int, 2> turnPipe;  // The parent keeps the reading end too, so that writing to a dead child is harmless.
};

[[noreturn]] void failToRun() {
    throw std::system_error(errno, std::generic_category(), "cannot run a process for a file");
}

[[noreturn]] void runChild(std::size_t index, const Work& work, int turnPipe) noexcept {
    Isolation isolation(turnPipe);
    const bool done = work(index, isolation);
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (!printed) std::fputs("error: standard output cannot be written\n", stderr);
    _exit(done && printed ? 0 : statusFailed);
}

Child start(std::size_t index, const Work& work) {
    Child child{};
    std::fflush(nullptr);
    if (pipe(child.turnPipe.data()) != 0) failToRun();
    child.process = fork();
    if (child.process < 0) failToRun();
    if (child.process > 0) return child;
    close(child.turnPipe[1]);
    runChild(index, work, child.turnPipe[0]);
}

Ending finish(const Child& child) {
    if (write(child.turnPipe[1], "!", 1) != 1) failToRun();
    int status = 0;
    while (waitpid(child.process, &status, 0) < 0) {
        if (errno != EINTR) failToRun();
    }
    for (const int end : child.turnPipe) close(end);
    if (WIFSIGNALED(status)) return WTERMSIG(status) == SIGALRM ? Ending::TimedOut : Ending::Crashed;
    return WEXITSTATUS(status) == 0              ? Ending::Done
           : WEXITSTATUS(status) == statusFailed ? Ending::Failed
                                                 : Ending::Crashed;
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
                 const std::function<void(std::size_t, Ending)>& ended) {
    // A build tool may have left it ignored, and then there would be no status to wait for.
    std::signal(SIGCHLD, SIG_DFL);
    std::deque<Child> running;
    for (std::size_t index = 0; index < count; ++index) {
        while (running.size() < parallel && index + running.size() < count)
            running.push_back(start(index + running.size(), work));
        ended(index, finish(running.front()));
        running.pop_front();
    }
}

#endif

}  // namespace s3d::cli
