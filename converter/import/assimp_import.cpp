#include "import/assimp_import.h"

#include <algorithm>

#include <assimp/scene.h>

#include "core/path.h"
#include "formats/model/material_rules.h"
#include "import/assimp_file.h"
#include "import/collada_file.h"
#include "import/scan_files.h"
#include "import/source_tree.h"

namespace s3d::detail {

void importWithAssimp(std::span<const std::byte> bytes, const ReadOptions& options, ModelData& model) {
    const std::string extension = extensionOf(model.file);
    ColladaFile collada;
    std::string mended;
    if (extension == ".dae") {
        collada = readColladaFile(bytes, model);
        mended = std::move(collada.text);
    } else if (extension == ".ply") {
        mended = mendPly(bytes, model);
    } else if (extension == ".stl") {
        warnOfStlColors(bytes, model);
    }
    const AssimpFile file(mended.empty() ? bytes : std::as_bytes(std::span(mended)), model.file, extension, options);
    const aiScene& scene = file.scene();
    addMeshes(scene, readAssimpTree(scene, collada, options.limits, model), model);
    std::ranges::for_each(model.materials, markDefaultShininess);
    if (scene.mNumCameras + scene.mNumLights > 0)
        warnOfLoss(model, "cameras and lights are left out; their nodes stay");
}

}  // namespace s3d::detail
