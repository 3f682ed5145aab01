#include "viewer/worker_models.h"

#include <set>
#include <utility>

#include "archive.h"
#include "cli/file_kind.h"
#include "viewer/drops.h"
#include "viewer/messages.h"

namespace s3d::page {

void startJob(const char* topic, const Job& job) {
    ArchiveWriter(jobFile).write(job);
    std::set drops{dropOf(job.input)};
    for (const std::string& file : job.options.clipFiles) drops.insert(dropOf(file));
    std::string lines;
    for (const std::string& drop : drops) lines += (lines.empty() ? "" : "\n") + drop;
    tellPage(topic, lines);
}

bool WorkerModels::ready(const std::string& path) {
    if (path == importing_) return false;
    if (models_.contains(path) || failures_.contains(path) || cli::kindOf(path) != cli::FileKind::ImportedModel)
        return true;
    importing_ = path;
    startJob("import", {.input = path});
    return false;
}

ModelData WorkerModels::read(const std::string& path, const ReadOptions& options) {
    if (const auto failure = failures_.extract(path)) {
        const std::string& text = failure.mapped();
        const std::string prefix = path + ": ";
        throw Error(ErrorCode::Malformed, {.file = path}, text.substr(text.starts_with(prefix) ? prefix.size() : 0));
    }
    const auto imported = models_.find(path);
    return imported == models_.end() ? readModel(path, options) : imported->second;
}

std::vector<std::string> WorkerModels::texturePaths(const std::string& path) const {
    return pictureFoldersNear(path);
}

void WorkerModels::finishImport(const std::string& failure) {
    const std::string path = std::exchange(importing_, "");
    try {
        if (failure.empty()) models_[path] = ArchiveReader(importedModelFile).next<ModelData>();
        if (!failure.empty()) failures_[path] = failure;
    } catch (const std::bad_alloc&) {
        failures_[path] = "there is not enough memory for it";
    }
}

void WorkerModels::forget(const std::string& drop) {
    std::erase_if(models_, [&drop](const auto& entry) { return dropOf(entry.first) == drop; });
}

}  // namespace s3d::page
