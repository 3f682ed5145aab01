#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

/// Options for `convertModel` and `writeModel`.
struct ConvertOptions {
    /// Files whose clips are added, as by `s3d-convert --add-clip`. A file's only clip is named after the file.
    std::vector<std::string> clipFiles{};
    Limits limits{};  ///< The most that each input file may ask for.
    /// For c3b and c3t: also changes meshes, so that an unmodified cocos2d-x draws them correctly, as `--stock` does.
    bool stock = false;
    /// Folders that are searched for textures after the model's own folder, as by `--texture-path`.
    std::vector<std::string> texturePaths{};
};

/// What `convertModel` or `writeModel` has done.
struct ConvertReport {
    std::vector<std::string> files{};    ///< The paths that were written: the model, and the files that it names.
    std::vector<std::string> changes{};  ///< What was done to make the model fit the format, one sentence each.
    std::vector<Warning> warnings{};     ///< What was faulty, missing, or impossible to carry into the format.
};

/// Converts a model file on disk, as `s3d-convert INPUT OUTPUT` does but in this process. Include
/// `<sprite3d/import/convert_model.h>`, and link `sprite3d::import`.
///
/// The input is any file that `importModel` reads, and a damaged one can crash Assimp here too. The output's extension
/// selects the format: c3b, c3t, glb, gltf or obj.
///
/// @throws Error if the conversion fails, or would replace an input. Earlier output then stays as it was.
ConvertReport convertModel(std::string_view input, std::string_view output, const ConvertOptions& options = {});

/// Writes a model that the program has made or changed. Include `<sprite3d/import/convert_model.h>`, and link
/// `sprite3d::import`.
///
/// The output's extension selects the format: c3b, c3t, glb, gltf or obj. Textures that the model does not embed are
/// looked for beside `model.file`, or in the working folder if `model.file` is empty.
///
/// @throws Error if the model is not valid, or cannot be written.
ConvertReport writeModel(ModelData model, std::string_view output, const ConvertOptions& options = {});

}  // namespace s3d
