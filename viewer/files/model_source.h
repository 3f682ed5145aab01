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

    /// False while the model is being imported elsewhere. The first call starts that import.
    [[nodiscard]] virtual bool ready(const std::string& /*path*/) { return true; }
    /// Call it once the model is `ready`, from any thread.
    ///
    /// @throws Error
    [[nodiscard]] virtual ModelData read(const std::string& path, const ReadOptions& options) = 0;
    /// Where a file's textures are looked for after its own folder.
    [[nodiscard]] virtual std::vector<std::string> texturePaths(const std::string& /*path*/) const { return {}; }
    /// Makes a `read` that is waiting for another process throw, and every later `read` too.
    virtual void stop() {}
};

}  // namespace s3d::viewer
