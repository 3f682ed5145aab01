#include "import/importer.h"

#include <array>

#include <assimp/scene.h>

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/c3/c3_readers.h"
#include "formats/gltf/read_gltf.h"
#include "formats/model/material_rules.h"
#include "formats/model/mirrors.h"
#include "formats/model/validator.h"
#include "import/assimp_file.h"
#include "import/fbx/fbx_tree.h"

namespace s3d {
namespace detail {
namespace {

bool isOwnExtension(std::string_view extension) {
    return extension == ".c3b" || extension == ".c3t" || extension == ".obj" || isGltfExtension(extension);
}

/// By content where that is telling, and else by extension. `None` stands for the library's own readers.
ModelFormat foreignFormatOf(std::span<const std::byte> head, std::string_view path) {
    const std::string extension = extensionOf(path);
    if (hasC3bSignature(head) || hasGlbSignature(head)) return ModelFormat::Unknown;
    if (startsLikeFbx(asText(head))) return ModelFormat::Fbx;
    if (extension == ".fbx") return ModelFormat::Fbx;
    return !isOwnExtension(extension) && assimpReads(extension) ? ModelFormat::Other : ModelFormat::Unknown;
}

void addScene(const aiScene& scene, const SourceTree& tree, ModelData& model) {
    addMeshes(scene, tree, model);
    std::ranges::for_each(model.materials, dropDefaultHighlight);
    unmirrorSkins(model, MirroredFront::Outside);
    if (scene.mNumCameras + scene.mNumLights > 0) {
        warnOfLoss(model, "cameras and lights are left out; their nodes stay");
    }
}

/// Our own reading of the file comes first: it refuses by place and cause much that Assimp would crash on.
void importForeign(std::span<const std::byte> bytes, const ImportOptions& options, ModelData& model) {
    const auto open = [&](std::string_view extension) {
        return AssimpFile(bytes, model.file, extension, options.read);
    };
    if (model.format == ModelFormat::Fbx) {
        const FbxDocument document(bytes, model.file, options.read.limits);
        const FbxTree tree(document, options, model);
        const AssimpFile file = open(".fbx");
        addScene(file.scene(), tree.pairWith(file.scene()), model);
    } else {
        const ColladaFacts collada =
            extensionOf(model.file) == ".dae" ? readColladaFacts(bytes, model.file) : ColladaFacts();
        const AssimpFile file = open(extensionOf(model.file));
        addScene(file.scene(), readAssimpTree(file.scene(), collada, options.read.limits, model), model);
    }
}

}  // namespace

ModelData importWith(std::string_view path, const ImportOptions& options) {
    ImportOptions complete = options;
    if (!complete.read.files) complete.read.files = FileSource::disk();
    const std::unique_ptr<File> file = complete.read.files->open(normalizePath(path));
    if (!file || file->size() == 0) return readModel(path, complete.read);
    checkFileSize(*file, path, options.read.limits);
    std::array<std::byte, 1024> buffer{};
    const std::span<const std::byte> head = std::span(buffer).first(readFully(*file, buffer));

    ModelData model{.file = std::string(path), .format = foreignFormatOf(head, path)};
    if (model.format == ModelFormat::Unknown) return readModel(path, complete.read);
    importForeign(readRest(*file, head), complete, model);
    validateModel(model, options.read.limits);
    return model;
}

bool isModelFile(std::string_view path) {
    // Assimp also claims these, which in a folder of assets are rarely models.
    constexpr std::array<std::string_view, 5> tooGeneral{".xml", ".raw", ".zip", ".json", ".mesh"};
    const std::string extension = extensionOf(path);
    return isOwnExtension(extension) || (assimpReads(extension) && std::ranges::count(tooGeneral, extension) == 0);
}

}  // namespace detail

ModelData importModel(std::string_view path, const ReadOptions& options) {
    return detail::importWith(path, {.read = options});
}

}  // namespace s3d
