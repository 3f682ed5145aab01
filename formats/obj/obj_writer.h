#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Writes each node that has parts as an object. Vertices go out as they are stored, so any transform or skin must
/// have been applied to them. Each part needs a material, and a mesh of its own.
[[nodiscard]] std::string writeObj(const ModelData& model, std::string_view libraryName);
[[nodiscard]] std::string writeMtl(const ModelData& model);

/// Replaces blanks, `#` and backslashes by `_`. Other readers end a name at a blank, and a name must not be able to
/// start a statement of its own.
[[nodiscard]] std::string toObjName(std::string name);

}  // namespace s3d::detail
