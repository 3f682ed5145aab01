#pragma once

#include <sprite3d/core/file_source.h>
#include <sprite3d/core/limits.h>
#include <sprite3d/core/worker_pool.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

struct ReadOptions {
    Limits limits{};
    /// Null means the disk when a path is read, and no files at all when bytes are.
    std::shared_ptr<const FileSource> files{};
    /// Adds a `WarningCode::Cocos` warning for each thing in the file that cocos2d-x's reader gets wrong or refuses.
    bool cocosWarnings = false;
    /// Speeds up large OBJ files, with the same result. The file may then be read from any of its threads.
    std::shared_ptr<WorkerPool> workers{};
    /// Which scene of a glTF file to read, counted from 0. If empty, it is the one that the file chooses.
    std::optional<std::size_t> scene{};
};

/// Reads c3b, c3t, OBJ, glTF or GLB, told apart by content. Needs no GL context; calls may run in parallel.
///
/// The material libraries of OBJ and the buffers of glTF are read with it. Texture files are only named.
///
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ModelData readModel(std::string_view path, const ReadOptions& options = {});

/// The same from memory. The result keeps no reference to `bytes`. `name` labels messages and is never opened, but
/// material libraries and buffers are looked for beside it if `options.files` is set.
[[nodiscard]] ModelData readModel(std::span<const std::byte> bytes, std::string_view name,
                                  const ReadOptions& options = {});

}  // namespace s3d
