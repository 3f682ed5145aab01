#pragma once

#include <mutex>
#include <string>

namespace s3d::viewer {

/// Tries files on Assimp in another process, so that a damaged one cannot take the viewer down. Where there is no fork,
/// as on Windows, it passes every file.
class Taster {
public:
    /// Make it before any thread is started.
    Taster();
    ~Taster();
    Taster(const Taster&) = delete;
    Taster& operator=(const Taster&) = delete;

    /// Any thread may call it. @throws Error if the import crashes or hangs; any other fault is left to the caller's.
    void taste(const std::string& path);
    /// Has the current call and all later ones throw.
    void stop() const;

private:
    std::mutex mutex_;
    int socket_ = -1;
};

}  // namespace s3d::viewer
