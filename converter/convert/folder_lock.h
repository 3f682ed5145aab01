#pragma once

#include <cstdint>
#include <string_view>

namespace s3d::detail {

/// Makes a folder, and keeps other conversions, in any process, waiting that want to lock it too. The lock ends with
/// its process, even if that is killed. On a file system without locks, it locks nothing.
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
