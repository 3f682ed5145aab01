#include "files/taster.h"

#include <array>

#include <sprite3d/import/import_model.h>

#include "cli/isolation.h"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace s3d::viewer {

#ifdef _WIN32

Taster::Taster() = default;
Taster::~Taster() = default;
void Taster::taste(const std::string& /*path*/) {}
void Taster::stop() const {}

#else

namespace {

constexpr unsigned secondsToImport = 120;

/// Answers each path, which ends in a 0, with how its import ended.
[[noreturn]] void serveTastings(int socket) noexcept {
    // Whoever reads the viewer's output must not wait for this process, and Assimp's last words help nobody.
    const int nowhere = open("/dev/null", O_WRONLY);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    std::string path;
    const auto tryImport = [&path](std::size_t /*index*/, cli::Isolation& /*isolation*/) {
        cli::Isolation::setDeadline(secondsToImport);
        try {
            return !importModel(path).file.empty();
        } catch (const std::exception&) {
            return false;
        }
    };
    const auto answer = [socket](std::size_t /*index*/, const cli::JobEnd& end) {
        send(socket, &end.ending, sizeof end.ending, MSG_NOSIGNAL);
    };
    for (char letter = 0; read(socket, &letter, 1) == 1;) {
        path += letter;
        if (letter != 0) continue;
        path.pop_back();
        cli::runIsolated(1, 1, tryImport, answer);
        path.clear();
    }
    _exit(0);
}

}  // namespace

Taster::Taster() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return;
    std::fflush(nullptr);
    const pid_t child = fork();
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0) serveTastings(ends[1]);
    socket_ = ends[0];
}

Taster::~Taster() {
    if (socket_ >= 0) close(socket_);
}

void Taster::taste(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    cli::Ending ending = cli::Ending::Done;
    if (send(socket_, path.c_str(), path.size() + 1, MSG_NOSIGNAL) < 0 ||
        recv(socket_, &ending, sizeof ending, MSG_WAITALL) != sizeof ending) {
        throw Error(ErrorCode::Io, {.file = path}, "cannot run a process to try it in");
    }
    if (const cli::JobEnd end{ending}; end.isAbrupt())
        throw end.error(path,
                        "it was still not read after two minutes; if it is very large, convert it with s3d-convert");
}

void Taster::stop() const {
    shutdown(socket_, SHUT_RDWR);
}

#endif

}  // namespace s3d::viewer
