#include "convert/folder_lock.h"

#include <cerrno>

#include "core/path.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace s3d::detail {
namespace {

constexpr std::intptr_t notLocked = -1;

#ifdef _WIN32

/// Windows cannot lock a folder, so the lock is a file in the folder that nobody else may open, and that is deleted on
/// closing.
std::intptr_t acquireLock(const std::filesystem::path& folder) {
    constexpr DWORD pauseInMilliseconds = 10;
    // Access is denied for a moment while the last holder's file is being deleted, and for good in a read-only folder.
    constexpr int mostDenials = 100;
    const std::filesystem::path path = folder / ".s3d-lock";
    for (int denials = 0; denials < mostDenials; Sleep(pauseInMilliseconds)) {
        HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        if (file != INVALID_HANDLE_VALUE) return reinterpret_cast<std::intptr_t>(file);
        const DWORD problem = GetLastError();
        if (problem != ERROR_SHARING_VIOLATION && problem != ERROR_ACCESS_DENIED && problem != ERROR_DELETE_PENDING)
            break;
        denials = problem == ERROR_SHARING_VIOLATION ? 0 : denials + 1;
    }
    return notLocked;
}

void releaseLock(std::intptr_t handle) {
    CloseHandle(reinterpret_cast<HANDLE>(handle));  // NOLINT(performance-no-int-to-ptr)
}

#else

std::intptr_t acquireLock(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (::flock(descriptor, LOCK_EX) != 0 && errno == EINTR) continue;
    return descriptor;
}

void releaseLock(std::intptr_t handle) {
    ::close(static_cast<int>(handle));
}

#endif

std::filesystem::path makeFolder(std::string_view folder) {
    std::filesystem::path path = toNativePath(folder.empty() ? "." : folder);
    std::error_code ignored;  // Writing the files will report a failure.
    std::filesystem::create_directories(path, ignored);
    return path;
}

}  // namespace

FolderLock::FolderLock(std::string_view folder) : handle_(acquireLock(makeFolder(folder))) {}

FolderLock::~FolderLock() {
    if (handle_ != notLocked) releaseLock(handle_);
}

}  // namespace s3d::detail
