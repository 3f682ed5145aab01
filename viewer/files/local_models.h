#pragma once

#include <sprite3d/import/import_model.h>

#include "cli/file_kind.h"
#include "files/import_probe.h"
#include "files/model_source.h"

namespace s3d::viewer {

/// Imports models in this process, after an `ImportProbe` has shown that they do not crash Assimp.
class LocalModels final : public ModelSource {
public:
    /// The probe must outlive this object. With a null probe, a crash of Assimp ends this process.
    explicit LocalModels(ImportProbe* probe) : probe_(probe) {}

    [[nodiscard]] ModelData read(const std::string& path, const ReadOptions& options) override {
        if (probe_ != nullptr && cli::needsIsolation(path)) probe_->check(path);
        return importModel(path, options);
    }

    void stop() override {
        if (probe_ != nullptr) probe_->stop();
    }

private:
    ImportProbe* probe_;
};

}  // namespace s3d::viewer
