#pragma once

#include <functional>

#include <sprite3d/formats/read_model.h>

#include "passes/draft.h"

namespace s3d::detail {

/// Embeds every texture that can be found, under a bare and safe file name. TGA and BMP become PNG. A texture that is
/// missing, or is no image, keeps a relative name and gets a warning. `searchPaths` come after the model's folder.
void loadTextures(Draft& draft, const ReadOptions& options, std::span<const std::string> searchPaths = {});

/// Bakes into a material's diffuse texture all that shows of the surface: the colour if there was no texture, the alpha
/// of the transparency map, and the opacity. Any transparency entry then names that same file. Returns false, and
/// changes nothing, if a needed image is missing or cannot be decoded.
bool bakeSurface(MaterialData& material, const Limits& limits);

/// Packs the metallic and roughness maps into one image, as glTF needs. Leaves out a map that cannot be decoded.
void packMetalAndRoughness(MaterialData& material, const Limits& limits);

/// Moves a transparency entry that only names the diffuse image again into `blended`, so that the image can be edited.
void foldBlendEntry(MaterialData& material);
/// The reverse of `foldBlendEntry`, for formats that have no `blended` flag.
void unfoldBlendEntry(MaterialData& material);

/// True if the transparency map is another image than the diffuse texture.
[[nodiscard]] bool hasOwnTransparencyMap(const MaterialData& material);
[[nodiscard]] bool isTranslucent(const MaterialData& material);

/// Gives different images different names, where letter case does not count. `isTaken` says whether a name stands for
/// something else outside the model. Returns the embedded textures, one for each name.
std::vector<TextureData> makeTextureNamesUnique(ModelData& model,
                                                const std::function<bool(const TextureData&)>& isTaken);

}  // namespace s3d::detail
