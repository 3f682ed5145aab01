#include "files/taster.h"

#include <sprite3d/import/import_model.h>

namespace s3d::viewer {

bool Taster::tryImport(cli::Isolation& isolation) try {
    constexpr unsigned secondsToImport = 120;
    isolation.watch("", secondsToImport);
    return !importModel(isolation.job().parameters[0]).file.empty();
} catch (const std::exception&) {
    return false;
}

Taster::Jobs::iterator Taster::start(const std::string& path) {
    const std::scoped_lock lock(mutex_);
    if (stopped_) throw Error(ErrorCode::Io, {.file = path}, "it was not read, since the viewer is closing");
    // Assimp's last words help nobody.
    return running_.emplace(running_.end(), cli::Job{{}, {path}}, cli::ChildOutput::Discarded);
}

void Taster::taste(const std::string& path) {
    const auto job = start(path);
    const cli::JobEnd end = job->finish();
    const std::scoped_lock lock(mutex_);
    running_.erase(job);
    if (end.isAbrupt())
        throw end.error(path,
                        "it was still not read after two minutes; if it is very large, convert it with s3d-convert");
}

void Taster::stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    for (const cli::IsolatedJob& job : running_) job.stop();
}

}  // namespace s3d::viewer
