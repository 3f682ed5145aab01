#pragma once

#include <map>

#include "files/model_source.h"
#include "job.h"

namespace s3d::page {

/// Has the page run a job in the converter's worker, with the drops that it needs. `topic` is "import" or "export".
void startJob(const char* topic, const Job& job);

/// Reads the library's own formats here, and has a worker import those that need Assimp.
class WorkerModels final : public viewer::ModelSource {
public:
    [[nodiscard]] bool ready(const std::string& path) override;
    [[nodiscard]] ModelData read(const std::string& path, const ReadOptions& options) override;
    [[nodiscard]] std::vector<std::string> texturePaths(const std::string& path) const override;

    /// The last import that was started has ended. Unless there is a failure, its model is in `importedModelFile`.
    void finishImport(const std::string& failure);
    /// The page ends a running import when nothing is being loaded any more.
    void abandonImport() { importing_.clear(); }
    /// Frees the imported models of a drop.
    void forget(const std::string& drop);

private:
    std::string importing_;
    std::map<std::string, ModelData> models_;
    std::map<std::string, std::string> failures_;  // Each is told once, so that the user can try again.
};

}  // namespace s3d::page
