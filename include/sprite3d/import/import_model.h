#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// Reads FBX 6.1 and later, COLLADA and Assimp's other formats. Include `<sprite3d/import/import_model.h>`, and link
/// `sprite3d::import`.
///
/// c3b, c3t, glTF and OBJ are passed on to `readModel`, so `Assets assets({.reader = importModel})` loads every format.
/// An imported model has Y up, is in the file's own unit, and has unique node names. Every clip starts at 0.
///
/// Unlike the library's own readers, Assimp can crash or hang on a damaged file. `s3d-convert` guards against that, and
/// this function does not, so convert untrusted files ahead of time.
///
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ModelData importModel(std::string_view path, const ReadOptions& options = {});

}  // namespace s3d
