#pragma once

#include <sprite3d/import/import_model.h>

#include "cli/file_kind.h"
#include "files/model_source.h"
#include "files/taster.h"

namespace s3d::viewer {

/// Imports models in this process, once a taster has survived them.
class LocalModels final : public ModelSource {
public:
    /// The taster must outlive it. A null one leaves Assimp unguarded.
    explicit LocalModels(Taster* taster) : taster_(taster) {}

    [[nodiscard]] ModelData read(const std::string& path, const ReadOptions& options) override {
        if (taster_ != nullptr && cli::needsIsolation(path)) taster_->taste(path);
        return importModel(path, options);
    }

    void stop() override {
        if (taster_ != nullptr) taster_->stop();
    }

private:
    Taster* taster_;
};

}  // namespace s3d::viewer
