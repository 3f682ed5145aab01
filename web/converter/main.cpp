// The module that page/worker.js runs: Assimp and the converter, for one job.

#include <emscripten/em_macros.h>

#include <sprite3d/import/import_model.h>

#include "archive.h"
#include "cli/reporting.h"
#include "files/saving.h"
#include "job.h"

namespace s3d::page {
namespace {

std::string execute(const Job& job) {
    if (!job.outputName.empty()) return viewer::exportModel(job.input, outputFolder + job.outputName, job.options);
    ArchiveWriter(importedModelFile).write(importModel(job.input));
    return "";
}

}  // namespace

/// Does the job in `jobFile`, and writes the text for the user to "/report". Returns false if the job has failed.
extern "C" EMSCRIPTEN_KEEPALIVE bool runJob() {
    const auto job = ArchiveReader(jobFile).next<Job>();
    std::string report;
    const std::optional failure = cli::reportFailure(job.input, [&] { report = execute(job); });
    std::ofstream("/report") << failure.value_or(report);
    return !failure;
}

}  // namespace s3d::page
