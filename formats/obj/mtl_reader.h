#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d::detail {

/// A `mtllib` statement.
struct MaterialLibraryUse {
    std::string names;  ///< One name with spaces in it, or several names.
    Location location;
};

/// Finds the libraries beside `model.file` and adds their materials to the model. Every fault is a warning.
/// Returns false if a library could not be read.
bool readMaterialLibraries(std::span<const MaterialLibraryUse> uses, const ReadOptions& options, ModelData& model);

}  // namespace s3d::detail
