// Runs each argument as an isolated job, three at a time, and prints how each has ended. A job misbehaves as its name
// says. Jobs need a program of their own, since a child is its parent started afresh.

#include <csignal>
#include <cstdio>
#include <thread>

#include <fmt/format.h>

#include "cli/isolation.h"

namespace {

using namespace s3d::cli;

bool misbehave(Isolation& isolation) {
    const std::string& name = isolation.job().parameters[0];
    if (name == "blame") isolation.watch("walk.dae", 0);
    if (name == "crash" || name == "blame") exitAtOnce(EXIT_FAILURE);
    if (name == "abort") std::abort();
    if (name == "terminate") std::raise(SIGTERM);
    if (name == "hang") isolation.watch("", 1);
    if (name == "hang" || name == "linger") std::this_thread::sleep_for(std::chrono::seconds(20));
    // A lingering job prints without its turn, which a dead parent cannot give.
    if (name != "linger") isolation.awaitTurn();
    fmt::print("{} ran\n", name);
    if (name == "long") isolation.setResult(std::string(300'000, 'x'));
    return name != "fail";
}

void printEnd(std::string_view name, const JobEnd& end) {
    if (name == "kill-parent") exitAtOnce(EXIT_FAILURE);
    if (end.isAbrupt()) {
        fmt::print("{}\n", end.error(std::string(name), "late").what());
    } else {
        fmt::print("{}, {} bytes\n", end.ending == Ending::Done ? "done" : "failed", end.result.size());
    }
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    serveIfChild(argc, argv, misbehave);
    prepareProcess();
    runIsolated(
        static_cast<std::size_t>(argc - 1), 3, [&](std::size_t index) { return Job{{}, {argv[index + 1]}}; },
        [&](std::size_t index, const JobEnd& end) { printEnd(argv[index + 1], end); });
}
