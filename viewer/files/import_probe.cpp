#include "files/import_probe.h"

#include <sprite3d/import/import_model.h>

namespace s3d::viewer {

bool ImportProbe::tryImport(cli::Isolation& isolation) try {
    constexpr unsigned secondsToImport = 120;
    isolation.watch("", secondsToImport);
    return !importModel(isolation.job().parameters[0]).file.empty();
} catch (const std::exception&) {
    return false;
}

ImportProbe::Jobs::iterator ImportProbe::start(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    if (stopped_) throw Error(ErrorCode::Io, {.file = path}, "it was not read, since the viewer is closing");
    // Discard the child's output: what Assimp prints as it crashes helps nobody.
    return running_.emplace(running_.end(), cli::Job{{}, {path}}, cli::ChildOutput::Discarded);
}

void ImportProbe::check(const std::string& path) {
    const auto job = start(path);
    const cli::JobEnd end = job->finish();
    const std::scoped_lock lock(mutex_);
    running_.erase(job);
    if (end.isAbrupt())
        throw end.error(path,
                        "it was still not read after two minutes; if it is very large, convert it with s3d-convert");
}

void ImportProbe::stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    for (const cli::IsolatedJob& job : running_) job.stop();
}

}  // namespace s3d::viewer
