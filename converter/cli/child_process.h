#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// What isolated jobs need of the operating system. There is one source file for POSIX and one for Windows.
namespace s3d::cli {

/// The first argument of a child. The two handles of its `Channel` follow.
inline constexpr std::string_view childFlag = "--isolated-job";

/// One end of a stream of bytes between a parent and its child. It does not own its handles.
struct Channel {
    std::intptr_t in = -1;
    std::intptr_t out = -1;

    /// Waits for at least one byte and returns the count read, or 0 when the other process has ended.
    [[nodiscard]] std::size_t read(std::span<char> buffer) const;
    /// The bytes are dropped if the other process has ended.
    void write(std::string_view bytes) const;
};

struct ProcessExit {
    std::optional<int> status;  ///< Empty if a signal or an exception has ended the process.
    bool interrupted = false;   ///< True if the user, or a limit on processor time, ended the process.
};

enum class ChildOutput : std::uint8_t { Shared, Discarded };

/// A child process that runs this same program. Any thread may start one.
class ChildProcess {
public:
    /// @throws std::system_error
    explicit ChildProcess(ChildOutput output);
    /// Stops the child if it is still running.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    [[nodiscard]] const Channel& channel() const { return channel_; }
    /// Ends the child. Safe while another thread is reading from it or waiting for it.
    void stop() const;
    /// Waits for the child to end. Call it only once.
    ///
    /// @throws std::system_error
    [[nodiscard]] ProcessExit wait();

private:
    Channel channel_;
    std::intptr_t process_ = -1;
};

/// Makes a program behave alike on every system: output is written byte for byte, a write that cannot be done fails
/// with an error, and a crash opens no dialog.
void prepareProcess();

/// Ends this process from any thread. No destructor runs and no buffer is flushed.
[[noreturn]] void exitAtOnce(int status);

}  // namespace s3d::cli
