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
    std::string fixed;
    if (extension == ".dae") {
        collada = readColladaFile(bytes, model);
        fixed = std::move(collada.text);
    } else if (extension == ".ply") {
        fixed = fixPlyHeader(bytes, model);
    } else if (extension == ".stl") {
        warnOfStlColors(bytes, model);
    }
    const AssimpFile file(fixed.empty() ? bytes : std::as_bytes(std::span(fixed)), model.file, extension, options);
    const aiScene& scene = file.scene();
    addMeshes(scene, readAssimpTree(scene, collada, options.limits, model), model);
    std::ranges::for_each(model.materials, markDefaultShininess);
    if (scene.mNumCameras + scene.mNumLights > 0)
        warnOfLoss(model, "cameras and lights are left out; their nodes stay");
}

}  // namespace s3d::detail
