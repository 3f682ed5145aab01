#pragma once

#include <sprite3d/core/file_source.h>
#include <sprite3d/core/limits.h>
#include <sprite3d/core/worker_pool.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

/// Options for `readModel` and the other readers.
struct ReadOptions {
    Limits limits{};  ///< The most that the file may ask for.
    /// The source of files. Null means the disk when a path is read, and no files at all when bytes are read.
    std::shared_ptr<const FileSource> files{};
    /// Adds a `WarningCode::Cocos` warning for each thing in the file that cocos2d-x's reader gets wrong or refuses.
    bool cocosWarnings = false;
    /// A pool that speeds up large OBJ files, with the same result. The file may then be read from any of the pool's
    /// threads. Null uses only the calling thread.
    std::shared_ptr<WorkerPool> workers{};
    /// The index of the scene to read from a glTF file. If empty, the file's default scene is read.
    std::optional<std::size_t> scene{};
};

/// Reads a c3b, c3t, OBJ, glTF or GLB file, whose format is detected from the content. The function needs no GL
/// context, and calls may run in parallel.
///
/// The material libraries of OBJ and the buffers of glTF are read too. Texture files are only named, and not read.
///
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ModelData readModel(std::string_view path, const ReadOptions& options = {});

/// Reads a c3b, c3t, OBJ, glTF or GLB file from memory. The result keeps no reference to `bytes`.
///
/// `name` labels messages and is never opened. If `options.files` is set, material libraries and buffers are looked for
/// in the folder of `name`.
///
/// @throws Error if the data is malformed or exceeds `options.limits`.
[[nodiscard]] ModelData readModel(std::span<const std::byte> bytes, std::string_view name,
                                  const ReadOptions& options = {});

}  // namespace s3d
