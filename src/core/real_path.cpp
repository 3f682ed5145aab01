#include "core/real_path.h"

#include "core/path.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace s3d::detail {

#ifdef _WIN32

// MinGW's std::filesystem::canonical knows neither links nor junctions, so they would lead out of a confined folder.
std::optional<std::string> realPathOf(const std::string& path) {
    HANDLE file = CreateFileW(toNativePath(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) return std::nullopt;
    constexpr DWORD longestPath = 32'768;
    std::wstring real(longestPath, L'\0');
    real.resize(GetFinalPathNameByHandleW(file, real.data(), longestPath, VOLUME_NAME_DOS));
    CloseHandle(file);
    constexpr std::wstring_view network = LR"(\\?\UNC)";
    constexpr std::wstring_view local = LR"(\\?\)";
    if (!real.starts_with(local)) return std::nullopt;
    const bool isOnNetwork = real.starts_with(network);
    const std::string rest = fromNativePath(real.substr(isOnNetwork ? network.size() : local.size()));
    return isOnNetwork ? '/' + rest : rest;
}

#else

std::optional<std::string> realPathOf(const std::string& path) {
    std::error_code problem;
    const std::filesystem::path real = std::filesystem::canonical(toNativePath(path), problem);
    return problem ? std::nullopt : std::optional(fromNativePath(real));
}

#endif

}  // namespace s3d::detail
