#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "cli/child_process.h"

namespace s3d::cli {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

HANDLE toHandle(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number);  // NOLINT(performance-no-int-to-ptr)
}

std::intptr_t toNumber(HANDLE handle) {
    return reinterpret_cast<std::intptr_t>(handle);
}

void require(BOOL succeeded) {
    if (succeeded != FALSE) return;
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                            "cannot run a process for a file");
}

std::wstring ownProgram() {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

struct Pipe {
    OwnedHandle readEnd;
    OwnedHandle writeEnd;
};

Pipe makePipe() {
    constexpr DWORD capacity = 65'536;
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    require(CreatePipe(&readEnd, &writeEnd, nullptr, capacity));
    return {OwnedHandle(readEnd), OwnedHandle(writeEnd)};
}

/// The handles that one child inherits. Without an explicit list, a child would also inherit the handles that other
/// threads have made for their children.
class InheritedHandles {
public:
    /// Returns the handle as the child will know it. A standard stream that is closed gives null.
    HANDLE add(HANDLE handle) {
        if (handle == nullptr || handle == INVALID_HANDLE_VALUE) return nullptr;
        HANDLE copy = nullptr;
        require(
            DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS));
        owned_.emplace_back(copy);
        return handles_.emplace_back(copy);
    }

    /// Starts a process that inherits the handles, and returns the handle of that process.
    HANDLE start(const std::wstring& program, std::wstring commandLine, const STARTUPINFOW& streams) {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        std::vector<std::byte> memory(size);
        STARTUPINFOEXW startup{streams, reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data())};
        startup.StartupInfo.cb = sizeof startup;
        require(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
        const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes(
            startup.lpAttributeList, &DeleteProcThreadAttributeList);
        require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          static_cast<void*>(handles_.data()), handles_.size() * sizeof(HANDLE),
                                          nullptr, nullptr));
        PROCESS_INFORMATION started{};
        require(CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE,
                               EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &startup.StartupInfo, &started));
        CloseHandle(started.hThread);
        return started.hProcess;
    }

private:
    std::vector<OwnedHandle> owned_;
    std::vector<HANDLE> handles_;
};

}  // namespace

std::size_t Channel::read(std::span<char> buffer) const {
    DWORD count = 0;
    const BOOL done = ReadFile(toHandle(in), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
    return done != FALSE ? count : 0;
}

void Channel::write(std::string_view bytes) const {
    // A blocking pipe writes all the bytes in one call.
    DWORD count = 0;
    WriteFile(toHandle(out), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
}

ChildProcess::ChildProcess(ChildOutput output) {
    Pipe down = makePipe();
    Pipe up = makePipe();
    InheritedHandles inherited;
    STARTUPINFOW streams{};
    streams.dwFlags = STARTF_USESTDHANDLES;
    if (output == ChildOutput::Shared) {
        streams.hStdOutput = inherited.add(GetStdHandle(STD_OUTPUT_HANDLE));
        streams.hStdError = inherited.add(GetStdHandle(STD_ERROR_HANDLE));
    }
    const std::wstring program = ownProgram();
    std::wstring commandLine = L"\"";
    commandLine.append(program).append(L"\" ").append(childFlag.begin(), childFlag.end());
    for (HANDLE end : {down.readEnd.get(), up.writeEnd.get()})
        commandLine.append(L" ").append(std::to_wstring(toNumber(inherited.add(end))));

    process_ = toNumber(inherited.start(program, std::move(commandLine), streams));
    channel_ = {toNumber(up.readEnd.release()), toNumber(down.writeEnd.release())};
}

ChildProcess::~ChildProcess() {
    stop();
    for (const std::intptr_t handle : {process_, channel_.in, channel_.out}) CloseHandle(toHandle(handle));
}

void ChildProcess::stop() const {
    TerminateProcess(toHandle(process_), CONTROL_C_EXIT);
}

ProcessExit ChildProcess::wait() {  // NOLINT(readability-make-member-function-const)
    WaitForSingleObject(toHandle(process_), INFINITE);
    DWORD code = 0;
    require(GetExitCodeProcess(toHandle(process_), &code));
    constexpr DWORD firstExceptionCode = 0x8000'0000;
    if (code < firstExceptionCode) return {static_cast<int>(code)};
    return {std::nullopt, code == CONTROL_C_EXIT};
}

void prepareProcess() {
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

void exitAtOnce(int status) {
    // _exit would first unload libraries, and wait for whatever lock a hung thread holds in them.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::abort();
}

}  // namespace s3d::cli
