#pragma once

#include <sprite3d/formats/read_model.h>

struct aiScene;

namespace Assimp {
class Importer;
}

namespace s3d::detail {

/// A file as Assimp reads it, with no post-processing. Files that it names are read through `options.files`.
class AssimpFile {
public:
    /// `extension` picks Assimp's reader, whatever `path` ends in.
    ///
    /// @throws Error if that reader refuses the file.
    AssimpFile(std::span<const std::byte> bytes, const std::string& path, std::string_view extension,
               const ReadOptions& options);
    ~AssimpFile();
    AssimpFile(const AssimpFile&) = delete;
    AssimpFile& operator=(const AssimpFile&) = delete;

    [[nodiscard]] const aiScene& scene() const;

private:
    std::unique_ptr<Assimp::Importer> importer_;
};

/// True if Assimp has a reader for `extension`, which includes its dot.
[[nodiscard]] bool assimpReads(const std::string& extension);

}  // namespace s3d::detail
