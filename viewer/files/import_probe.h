#pragma once

#include <list>
#include <mutex>
#include <string>

#include "cli/isolation.h"

namespace s3d::viewer {

/// Imports files with Assimp in a child process first, so that a damaged file cannot crash the viewer.
class ImportProbe {
public:
    /// The work of the child process, for `cli::serveIfChild`.
    static bool tryImport(cli::Isolation& isolation);

    /// Thread-safe.
    ///
    /// @throws Error if the import crashes or hangs. Any other fault is left for the caller's own import to report.
    void check(const std::string& path);
    /// Makes the running calls of `check`, and all later ones, throw.
    void stop();

private:
    using Jobs = std::list<cli::IsolatedJob>;

    [[nodiscard]] Jobs::iterator start(const std::string& path);

    std::mutex mutex_;
    Jobs running_;
    bool stopped_ = false;
};

}  // namespace s3d::viewer
