#pragma once

#include <sprite3d/import/convert_model.h>

namespace s3d::page {

/// What the viewer asks of the converter's worker. A job is passed as an archive.
struct Job {
    std::string input{};
    /// The name of the model to export. If empty, the job is an import, whose output is an archive of `ModelData`.
    std::string outputName{};
    ConvertOptions options{};
};

// Paths in the file systems of both modules. page/files.js has the same names.
inline constexpr const char* jobFile = "/job";
inline constexpr const char* outputFolder = "/output/";
inline constexpr const char* importedModelFile = "/output/model";

}  // namespace s3d::page
