#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/limits.h>
#include <sprite3d/formats/model_data.h>

// In sprite3d::import, which needs Assimp.
namespace s3d {

struct ConvertOptions {
    /// Files whose clips are added, as by `s3d-convert --add-clip`. A lone clip is named after its file.
    std::vector<std::string> clipFiles{};
    Limits limits{};
    /// For c3b and c3t, as `--stock`: also changes meshes, so that an unmodified cocos2d-x draws them right.
    bool stock = false;
    /// Folders in which textures are looked for after the model's own, as by `--texture-path`.
    std::vector<std::string> texturePaths{};
};

struct ConvertReport {
    std::vector<std::string> files{};    ///< That were written: the model, and what it names.
    std::vector<std::string> changes{};  ///< What was done to make the model fit the format, a sentence each.
    std::vector<Warning> warnings{};
};

/// Does what `s3d-convert INPUT OUTPUT` does, on disk and in this process. The input is anything that `importModel`
/// reads, with the same caution. The output's extension picks the format: c3b, c3t, glb, gltf or obj.
///
/// @throws Error if it fails, or would replace an input. Earlier output then stays as it was.
ConvertReport convertModel(std::string_view input, std::string_view output, const ConvertOptions& options = {});

/// The same for a model that the program has made or changed. Textures that it does not embed are looked for beside
/// `model.file`, or else in the working folder.
///
/// @throws Error if the model is not valid, or cannot be written.
ConvertReport writeModel(ModelData model, std::string_view output, const ConvertOptions& options = {});

}  // namespace s3d
