#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/child_process.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace s3d::cli {
namespace {

[[noreturn]] void failToRun(int code = errno) {
    throw std::system_error(code, std::generic_category(), "cannot run a process for a file");
}

std::string ownProgram() {
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return path;
#else
    // The link leads to this very program even after a build has replaced its file.
    return "/proc/self/exe";
#endif
}

/// Two connected sockets, which no other child inherits. They are never 0, 1 or 2, even if a standard stream is closed.
std::array<int, 2> connectSockets() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) failToRun();
    for (int& end : ends) {
        const int original = end;
        end = fcntl(original, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(original);
    }
    if (ends[0] >= 0 && ends[1] >= 0) return ends;
    for (const int end : ends) close(end);
    failToRun(EMFILE);
}

/// Runs between fork and exec, where another thread may have held any lock, so it must not allocate.
[[noreturn]] void becomeChild(const std::array<char*, 5>& words, int socket, ChildOutput output) {
    fcntl(socket, F_SETFD, 0);
    if (output == ChildOutput::Discarded) {
        const int nowhere = open("/dev/null", O_WRONLY);
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    }
    execv(words[0], words.data());
    _exit(EXIT_FAILURE);
}

}  // namespace

std::size_t Channel::read(std::span<char> buffer) const {
    while (true) {
        const ssize_t count = recv(static_cast<int>(in), buffer.data(), buffer.size(), 0);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR) return 0;
    }
}

void Channel::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = send(static_cast<int>(out), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

ChildProcess::ChildProcess(ChildOutput output) {
    std::string program = ownProgram();
    if (access(program.c_str(), X_OK) != 0) failToRun();
    const auto [ours, theirs] = connectSockets();
    std::string flag(childFlag);
    std::string handle = std::to_string(theirs);
    process_ = fork();
    if (process_ == 0) becomeChild({program.data(), flag.data(), handle.data(), handle.data()}, theirs, output);
    const int problem = errno;
    close(theirs);
    if (process_ < 0) {
        close(ours);
        failToRun(problem);
    }
    channel_ = {ours, ours};
}

ChildProcess::~ChildProcess() {
    if (process_ > 0) {
        kill(static_cast<pid_t>(process_), SIGKILL);
        while (waitpid(static_cast<pid_t>(process_), nullptr, 0) < 0 && errno == EINTR) continue;
    }
    close(static_cast<int>(channel_.in));
}

void ChildProcess::stop() const {
    // Closing the socket makes the child think that its parent has died, and exit. A signal could hit an unrelated
    // process, if another thread has just reaped the child.
    shutdown(static_cast<int>(channel_.in), SHUT_RDWR);
}

ProcessExit ChildProcess::wait() {
    const auto process = static_cast<pid_t>(std::exchange(process_, -1));
    int status = 0;
    while (waitpid(process, &status, 0) < 0) {
        if (errno != EINTR) failToRun();
    }
    if (WIFEXITED(status)) return {WEXITSTATUS(status)};
    constexpr std::array fromOutside{SIGTERM, SIGINT, SIGHUP, SIGXCPU};
    return {std::nullopt, std::ranges::count(fromOutside, WTERMSIG(status)) > 0};
}

void prepareProcess() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A build tool may have left SIGCHLD ignored, and then there would be no exit status to wait for.
    std::signal(SIGCHLD, SIG_DFL);
}

void exitAtOnce(int status) {
    _exit(status);
}

}  // namespace s3d::cli
