#pragma once

#include <sprite3d/formats/read_model.h>

// In sprite3d::import, which needs Assimp.
namespace s3d {

/// Reads FBX 6.1 and later, DAE and whatever else Assimp knows, and hands c3b, c3t, glTF and OBJ to `readModel`.
/// To load all of them in a game: `Assets assets({.reader = importModel})`.
///
/// The result has Y up, is in the file's own unit, and has unique node names. Every clip starts at 0.
///
/// Unlike the library's own readers, Assimp can crash or hang on a damaged file. `s3d-convert` guards against that,
/// and this function does not: convert files from strangers ahead of time.
///
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ModelData importModel(std::string_view path, const ReadOptions& options = {});

}  // namespace s3d
