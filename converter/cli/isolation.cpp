#include "cli/isolation.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <deque>
#include <thread>

#include "cli/command_line.h"
#include "cli/reporting.h"

namespace s3d::cli {
namespace {

// A child's exit statuses. Not 1, which a sanitizer or a library that calls exit may give.
constexpr int statusFailed = 70;
constexpr int statusTimedOut = 71;
constexpr int statusOrphaned = 72;

/// The parent sends each `Argument` and `Parameter` of the job, then `Start`, and later `Turn`. The child sends
/// `WatchedFile` and `Result`.
enum class MessageType : char { Argument, Parameter, Start, Turn, WatchedFile, Result };

struct Message {
    MessageType type;
    std::string text;
};

/// The message's type, and the size of its text.
using MessageHeader = std::array<char, 1 + sizeof(std::size_t)>;

std::string encodeMessage(MessageType type, std::string_view text = {}) {
    MessageHeader header{static_cast<char>(type)};
    const std::size_t size = text.size();
    std::memcpy(&header[1], &size, sizeof size);
    return std::string(header.begin(), header.end()).append(text);
}

bool receiveFully(const Channel& channel, std::span<char> buffer) {
    while (!buffer.empty()) {
        const std::size_t count = channel.read(buffer);
        if (count == 0) return false;
        buffer = buffer.subspan(count);
    }
    return true;
}

/// Empty when the other process has ended.
std::optional<Message> receiveMessage(const Channel& channel) {
    MessageHeader header{};
    if (!receiveFully(channel, header)) return std::nullopt;
    std::size_t size = 0;
    std::memcpy(&size, &header[1], sizeof size);
    Message message{static_cast<MessageType>(header[0]), std::string(size, '\0')};
    if (!receiveFully(channel, message.text)) return std::nullopt;
    return message;
}

Ending endingOf(const ProcessExit& exit) {
    if (exit.interrupted || exit.status == statusOrphaned) return Ending::Stopped;
    if (exit.status == statusTimedOut) return Ending::TimedOut;
    if (exit.status == statusFailed) return Ending::Failed;
    return exit.status == 0 ? Ending::Done : Ending::Crashed;
}

}  // namespace

Isolation::Isolation(Channel parent) : parent_(parent) {
    while (true) {
        std::optional message = receiveMessage(parent_);
        if (!message) exitAtOnce(statusOrphaned);
        if (message->type == MessageType::Start) break;
        (message->type == MessageType::Argument ? arguments_ : job_.parameters).push_back(std::move(message->text));
    }
    for (const std::string& argument : arguments_) commandLine_.push_back(argument.c_str());
    job_.commandLine = commandLine_;
    std::thread(&Isolation::listenToParent, this).detach();
    std::thread(&Isolation::enforceDeadline, this).detach();
}

void Isolation::listenToParent() {
    while (receiveMessage(parent_)) {
        const std::scoped_lock lock(mutex_);
        hasTurn_ = true;
        changed_.notify_all();
    }
    exitAtOnce(statusOrphaned);
}

void Isolation::enforceDeadline() {
    std::unique_lock lock(mutex_);
    while (!deadline_ || Clock::now() < *deadline_) {
        if (deadline_) {
            changed_.wait_until(lock, Clock::time_point(*deadline_));
        } else {
            changed_.wait(lock);
        }
    }
    exitAtOnce(statusTimedOut);
}

void Isolation::setDeadline(unsigned seconds) {
    const std::scoped_lock lock(mutex_);
    deadline_.reset();
    if (seconds > 0) deadline_ = Clock::now() + std::chrono::seconds(seconds);
    changed_.notify_all();
}

void Isolation::watch(std::string_view file, unsigned seconds) {
    // Lift the deadline during the write: the parent reads only when the job has its turn, so a full channel can block.
    setDeadline(0);
    parent_.write(encodeMessage(MessageType::WatchedFile, file));
    setDeadline(seconds);
}

void Isolation::awaitTurn() {
    setDeadline(0);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return hasTurn_; });
}

void Isolation::setResult(std::string_view text) const {
    parent_.write(encodeMessage(MessageType::Result, text));
}

std::optional<std::string> reportFailureInTurn(const std::string& file, Isolation& isolation,
                                               const std::function<void()>& work) {
    return reportFailure(file, [&] {
        try {
            work();
        } catch (...) {
            isolation.awaitTurn();
            throw;
        }
    });
}

void serveIfChild(int argc, const char* const* argv, const std::function<bool(Isolation&)>& work) noexcept {
    if (argc != 4 || argv[1] != childFlag) return;
    prepareProcess();
    const auto handleIn = [](const char* parameter) {
        return static_cast<std::intptr_t>(std::strtoll(parameter, nullptr, 10));
    };
    // The detached threads use this object until the process ends, so the function never returns.
    Isolation isolation({handleIn(argv[2]), handleIn(argv[3])});
    const bool done = work(isolation);
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (!printed) std::fputs("error: standard output cannot be written\n", stderr);
    std::fflush(stderr);
    exitAtOnce(done && printed ? 0 : statusFailed);
}

Error JobEnd::error(const std::string& file, std::string ifLate) const {
    const Location location{.file = watchedFile.empty() ? file : watchedFile};
    if (ending == Ending::TimedOut) return {ErrorCode::LimitExceeded, location, std::move(ifLate)};
    if (ending == Ending::Stopped)
        return {ErrorCode::Io, location, "the work on it was stopped by a signal, or by a limit on processor time"};
    return {ErrorCode::Malformed, location, "the reader crashed on it, or ran out of memory; it may be damaged"};
}

IsolatedJob::IsolatedJob(const Job& job, ChildOutput output) : child_(output) {
    std::string messages;
    for (const char* argument : job.commandLine) messages += encodeMessage(MessageType::Argument, argument);
    for (const std::string& parameter : job.parameters) messages += encodeMessage(MessageType::Parameter, parameter);
    messages += encodeMessage(MessageType::Start);
    child_.channel().write(messages);
}

JobEnd IsolatedJob::finish() {
    // Flush, so that the parent's earlier output comes before the job's.
    std::fflush(stdout);
    std::fflush(stderr);
    child_.channel().write(encodeMessage(MessageType::Turn));
    JobEnd end{Ending::Crashed};
    while (std::optional message = receiveMessage(child_.channel()))
        (message->type == MessageType::WatchedFile ? end.watchedFile : end.result) = std::move(message->text);
    end.ending = endingOf(child_.wait());
    return end;
}

void runIsolated(std::size_t count, std::size_t parallel, const std::function<Job(std::size_t)>& jobAt,
                 const std::function<void(std::size_t, const JobEnd&)>& ended) {
    if (parallel == 0) parallel = std::max(std::thread::hardware_concurrency(), 1U);
    std::deque<IsolatedJob> running;
    for (std::size_t index = 0; index < count; ++index) {
        while (running.size() < parallel && index + running.size() < count)
            running.emplace_back(jobAt(index + running.size()));
        ended(index, running.front().finish());
        running.pop_front();
    }
}

}  // namespace s3d::cli
