#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::viewer {

/// Reads models of every format, in such a way that a crash of Assimp cannot take the viewer down.
class ModelSource {
public:
    ModelSource() = default;
    virtual ~ModelSource() = default;
    ModelSource(const ModelSource&) = delete;
    ModelSource& operator=(const ModelSource&) = delete;

    /// False while the model is being imported elsewhere, which the first call starts.
    [[nodiscard]] virtual bool ready(const std::string& /*path*/) { return true; }
    /// Once the model is `ready`. Any thread may call it. @throws Error
    [[nodiscard]] virtual ModelData read(const std::string& path, const ReadOptions& options) = 0;
    /// Where a file's textures are looked for after its own folder.
    [[nodiscard]] virtual std::vector<std::string> texturePaths(const std::string& /*path*/) const { return {}; }
    /// Has a `read` that waits for another process throw, and all later ones.
    virtual void stop() {}
};

}  // namespace s3d::viewer
