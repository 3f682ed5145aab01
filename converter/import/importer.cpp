#include "import/importer.h"

#include <array>

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/c3/c3_readers.h"
#include "formats/gltf/gltf_detection.h"
#include "formats/model/garbled_names.h"
#include "formats/model/geometry_warnings.h"
#include "formats/model/mirrors.h"
#include "formats/model/validator.h"
#include "import/assimp_file.h"
#include "import/assimp_import.h"
#include "import/fbx/fbx_document.h"
#include "import/fbx/fbx_import.h"

namespace s3d {
namespace detail {
namespace {

bool isOwnExtension(std::string_view extension) {
    return extension == ".c3b" || extension == ".c3t" || extension == ".obj" || isGltfExtension(extension);
}

/// Detects a format that needs importing, by content where possible and otherwise by extension. `Unknown` leaves the
/// file to the library's own readers.
ModelFormat foreignFormatOf(std::span<const std::byte> head, std::string_view path) {
    const std::string extension = extensionOf(path);
    if (hasC3bSignature(head) || hasGlbSignature(head)) return ModelFormat::Unknown;
    if (startsLikeFbx(asText(head))) return ModelFormat::Fbx;
    if (extension == ".fbx") return ModelFormat::Fbx;
    return !isOwnExtension(extension) && assimpReads(extension) ? ModelFormat::Other : ModelFormat::Unknown;
}

void importForeign(std::span<const std::byte> bytes, const ImportOptions& options, ModelData& model) {
    if (model.format == ModelFormat::Fbx) {
        importFbx(bytes, options, model);
    } else {
        importWithAssimp(bytes, options.read, model);
    }
    unmirrorSkins(model, MirroredFront::Outside);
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
    warnOfDegenerateGeometry(model);
    if (!systemConvertsGbk()) warnOfGarbledNames(model);
    return model;
}

bool isModelFile(std::string_view path) {
    // Assimp also claims these extensions, which in a folder of assets are rarely models.
    constexpr std::array<std::string_view, 5> tooGeneral{".xml", ".raw", ".zip", ".json", ".mesh"};
    const std::string extension = extensionOf(path);
    return isOwnExtension(extension) || (assimpReads(extension) && std::ranges::count(tooGeneral, extension) == 0);
}

}  // namespace detail

ModelData importModel(std::string_view path, const ReadOptions& options) {
    return detail::importWith(path, {.read = options});
}

}  // namespace s3d
