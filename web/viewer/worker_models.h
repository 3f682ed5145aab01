#pragma once

#include <map>

#include "files/model_source.h"
#include "job.h"

namespace s3d::page {

/// Asks the page to run a job in the converter's worker, with the drops that the job needs. `topic` is "import" or
/// "export".
void startJob(const char* topic, const Job& job);

/// Reads the library's own formats in this module, and has a worker import the formats that need Assimp.
class WorkerModels final : public viewer::ModelSource {
public:
    [[nodiscard]] bool ready(const std::string& path) override;
    [[nodiscard]] ModelData read(const std::string& path, const ReadOptions& options) override;
    [[nodiscard]] std::vector<std::string> texturePaths(const std::string& path) const override;

    /// Called when the import that was started last has ended. If `failure` is empty, its model is in
    /// `importedModelFile`.
    void finishImport(const std::string& failure);
    /// Forgets the running import. The page ends the worker when nothing is being loaded any more.
    void abandonImport() { importing_.clear(); }
    /// Frees the imported models of a drop.
    void forget(const std::string& drop);

private:
    std::string importing_;
    std::map<std::string, ModelData> models_;
    // Each failure is reported once and then removed, so that the user can try again.
    std::map<std::string, std::string> failures_;
};

}  // namespace s3d::page
