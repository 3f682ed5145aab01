#pragma once

#include <list>
#include <mutex>
#include <string>

#include "cli/isolation.h"

namespace s3d::viewer {

/// Tries files on Assimp in another process, so that a damaged one cannot take the viewer down.
class Taster {
public:
    /// The work of that process, for `cli::serveIfChild`.
    static bool tryImport(cli::Isolation& isolation);

    /// Any thread may call it. @throws Error if the import crashes or hangs; any other fault is left to the caller's.
    void taste(const std::string& path);
    /// Has the current calls and all later ones throw.
    void stop();

private:
    using Jobs = std::list<cli::IsolatedJob>;

    [[nodiscard]] Jobs::iterator start(const std::string& path);

    std::mutex mutex_;
    Jobs running_;
    bool stopped_ = false;
};

}  // namespace s3d::viewer
