#pragma once

#include <string>
#include <vector>

namespace s3d::cli {

enum class FileKind {
    Unknown,  ///< It may still be a model under another extension.
    OwnModel,
    ImportedModel,  ///< Assimp reads it.
    Skeleton,
    Font,
    Sheet,
    Particles,
    Picture,
};

/// By its extension, and by its content where that does not tell.
[[nodiscard]] FileKind kindOf(const std::string& path);

/// True if Assimp would parse the file as it is, and so may crash on it. Of FBX it sees only what we have checked.
[[nodiscard]] bool needsGuard(const std::string& path);

/// The files of known kinds but pictures, sorted. Those that cannot be listed are left out.
[[nodiscard]] std::vector<std::string> listAssets(const std::string& folder, bool withSubfolders);

}  // namespace s3d::cli
