#pragma once

#include <string>
#include <vector>

namespace s3d::cli {

enum class FileKind {
    Unknown,  ///< The file may still be a model under another extension.
    OwnModel,
    ImportedModel,  ///< A format that is read with Assimp.
    Skeleton,
    Font,
    Sheet,
    Particles,
    Picture,
};

/// Tells a file's kind by its extension, and by its content where the extension does not tell.
[[nodiscard]] FileKind kindOf(const std::string& path);

/// True if Assimp would parse the file itself, and so may crash on it. False for FBX, of which Assimp sees only checked
/// geometry.
[[nodiscard]] bool needsIsolation(const std::string& path);

/// The files of every known kind but pictures, sorted. Folders that cannot be listed are skipped.
[[nodiscard]] std::vector<std::string> listAssets(const std::string& folder, bool withSubfolders);

}  // namespace s3d::cli
