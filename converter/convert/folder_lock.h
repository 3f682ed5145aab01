#pragma once

#include <cstdint>
#include <string_view>

namespace s3d::detail {

/// Creates a folder and locks it against other conversions, in any process. The lock ends with its process, even if
/// that is killed. On a file system without locks, nothing is locked.
class FolderLock {
public:
    explicit FolderLock(std::string_view folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

}  // namespace s3d::detail
