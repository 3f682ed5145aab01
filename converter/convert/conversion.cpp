#include "convert/conversion.h"

#include <sprite3d/formats/placement.h>

#include "convert/folder_lock.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/c3/c3_writing.h"
#include "formats/gltf/gltf_detection.h"
#include "formats/gltf/gltf_writer.h"
#include "formats/model/validator.h"
#include "formats/obj/obj_writer.h"
#include "import/importer.h"
#include "passes/hidden_meshes.h"
#include "passes/key_reduction.h"
#include "passes/mesh_edit.h"
#include "passes/normals.h"
#include "passes/parts.h"
#include "passes/textures.h"

namespace s3d::detail {
namespace {

void chooseClips(const AddedClips& wanted, ModelData& source) {
    if (source.clips.empty()) throw Error(ErrorCode::NotFound, {.file = source.file}, "it has no clip to add");
    if (!wanted.clip.empty()) keepClips(source, {wanted.clip});
    if (wanted.name.empty()) {
        if (source.clips.size() == 1 && wanted.clip.empty()) source.clips[0].name = stemOf(source.file);
        return;
    }
    if (source.clips.size() > 1) {
        if (std::ranges::count(source.clips, wanted.name, &ClipData::name) == 0) {
            const Error unknown = unknownNameError(source.file, "clip", wanted.name, source.clips, &ClipData::name);
            throw Error(unknown.code(), unknown.location(), unknown.cause() + "; pick one with NAME=FILE#CLIP");
        }
        keepClips(source, {wanted.name});
    }
    source.clips[0].name = wanted.name;
}

}  // namespace

/// The disk as a `FileSource` that lists every path it is asked for: for the build record, and so that no output
/// replaces a file that was read.
class Conversion::RecordingSource final : public FileSource {
public:
    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
        // Take the digest before reading, so that a file that is saved during the conversion counts as changed next
        // time.
        if (const auto [entry, isNew] = asked.try_emplace(absolutePath(path)); isNew)
            entry->second = digestOfFile(path);
        return disk_->open(path);
    }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return disk_->list(folder);
    }
    [[nodiscard]] std::string identify(const std::string& path) const override { return disk_->identify(path); }

    mutable FileDigests asked;

private:
    std::shared_ptr<const FileSource> disk_ = FileSource::disk();
};

Conversion::Conversion(const Job& job, const ConversionOptions& options, std::optional<ModelData> model,
                       const std::function<void(const std::string&)>& beforeReading)
    : job_(job),
      options_(options),
      extension_(extensionOf(job.outputs.at(0))),
      files_(std::make_shared<RecordingSource>()) {
    if (beforeReading) beforeReading(job.input);
    draft_.model = model ? std::move(*model) : read(job.input, options.scene);
    if (options.scene && draft_.model.format != ModelFormat::Gltf)
        draft_.warn("--scene does nothing, since only glTF has scenes");
    for (const AddedClips& added : options.addedClips) {
        if (beforeReading) beforeReading(added.file);
        chooseClips(added, clipFiles_.emplace_back(place(read(added.file))));
    }
}

ModelData Conversion::read(const std::string& path, std::optional<std::size_t> scene) const try {
    return importWith(path, {.read = {.limits = options_.limits, .files = files_, .scene = scene},
                             .keyTimesOnly = options_.keyTimesOnly});
} catch (const std::bad_alloc&) {
    throw Error(ErrorCode::LimitExceeded, {.file = path}, "there is not enough memory for it");
}

void Conversion::convert() {
    if (options_.packing != GltfPacking::None && !isGltfExtension(extension_))
        throw draft_.error(ErrorCode::Unsupported, "--quantize and --compress are for glb and gltf output");
    const std::set<std::string> hidden = options_.dropHidden ? dropHiddenMeshes(draft_.model) : std::set<std::string>();
    draft_ = makeDraft(std::move(draft_.model), options_.droppedMeshes);
    draft_.noteLoss("Left out hidden meshes", hidden);
    if (!options_.dropHidden && !isGltfExtension(extension_)) showHiddenMeshes(draft_);
    ModelData& model = draft_.model;
    editClips();
    hideSkinsThroughBones(draft_);
    applyUnit();
    // Validate again, because scaling and retargeting can overflow.
    validateModel(model, options_.limits);
    if (options_.keyError > 0) reduceKeys(draft_, options_.keyError);
    if (options_.animationOnly) {
        if (model.clips.empty())
            throw draft_.error(ErrorCode::NotFound, "only animation was asked for, and it has none");
        liftSkins(draft_);
        for (NodeData& node : model.nodes) node.parts.clear();
        model.meshes.clear();
        model.materials.clear();
        model.morphTargets.clear();
    } else if (model.meshes.empty() && model.clips.empty()) {
        draft_.warn("it has no mesh and no clip");
    }
    editMeshes();
    loadTextures(draft_, {.limits = options_.limits, .files = files_}, options_.texturePaths);
    fitToFormat();
    encodeTextures(draft_, options_.textures, textureTarget(), options_.limits);
    checkBudgets(draft_, options_.budgets, options_.limits);
    // The clips are dropped last, so that the nodes still suit clips that are converted into another file.
    if (options_.modelOnly) model.clips.clear();
}

void Conversion::fitToFormat() {
    ModelData& model = draft_.model;
    if (!isGltfExtension(extension_)) makeClassic(draft_, options_.limits);
    if (extension_ == ".obj") {
        fitToObj(draft_, options_.poseClip ? &model.clips[findClip(model, *options_.poseClip)] : nullptr,
                 options_.poseTime, options_.limits);
    } else if (isGltfExtension(extension_)) {
        if (options_.packing != GltfPacking::None && !options_.tangents) dropUnusedTangents(draft_);
        fitToGltf(draft_, options_.limits, options_.packing);
    } else {
        fitToCocos(draft_, options_.cocos, options_.limits);
        if (options_.animationOnly) model.nodes.clear();
        if (options_.modelOnly || model.clips.empty()) return;
        noteMovedStarts(draft_);
        if (options_.keyError > 0 || options_.keyTimesOnly) {
            draft_.changes.emplace_back(
                "Left keys far apart, so a cocos2d-x game must set Animate3DQuality::QUALITY_HIGH");
        } else {
            keyEveryFrame(draft_, options_.limits);
        }
    }
}

TextureTarget Conversion::textureTarget() const {
    if (isGltfExtension(extension_)) return TextureTarget::Gltf;
    if (extension_ == ".obj") return TextureTarget::Obj;
    return options_.cocos.stock ? TextureTarget::StockCocos : TextureTarget::Cocos;
}

void Conversion::editClips() {
    ModelData& model = draft_.model;
    for (const ModelData& source : clipFiles_) addClipsOf(source, options_.binding, draft_);
    if (options_.keepStart) restoreStarts(draft_);
    const double framesPerSecond = options_.framesPerSecond > 0 ? options_.framesPerSecond : model.framesPerSecond;
    cutClips(model, options_.cuts, framesPerSecond);
    for (const ClipSelection& group : options_.mergedClips) mergeClips(draft_, group);
    for (const ClipSelection& group : options_.joinedClips) joinClips(draft_, group, framesPerSecond);
    // Find all clips before renaming any, so that two can swap names.
    std::map<std::size_t, std::string> newNames;
    for (const auto& [from, to] : options_.renamedClips) newNames[findClip(model, from)] = to;
    for (const auto& [clip, name] : newNames) model.clips[clip].name = name;
    if (!options_.keptClips.empty()) keepClips(model, options_.keptClips);
    tidyClips(draft_);
}

void Conversion::applyUnit() {
    const double unit = draft_.model.metersPerUnit;
    if (options_.metersPerUnit > 0 && unit == 0) {
        throw draft_.error(ErrorCode::Unsupported,
                           "it does not state its unit, so --unit cannot be applied; give --scale instead");
    }
    const float factor =
        options_.scale * (options_.metersPerUnit > 0 ? static_cast<float>(unit / options_.metersPerUnit) : 1);
    if (factor == 1) return;
    scaleModel(draft_.model, factor);
    draft_.changes.push_back(fmt::format("Scaled by {:.6g}", factor));
}

void Conversion::editMeshes() {
    // Keep the tangents of c3b, c3t or a model built in memory, which are there only because somebody asked for them,
    // and those from glTF to glTF, where they decide how a normal map looks.
    const ModelFormat format = draft_.model.format;
    const bool keepsTangents = format == ModelFormat::C3b || format == ModelFormat::C3t ||
                               format == ModelFormat::Unknown ||
                               (format == ModelFormat::Gltf && isGltfExtension(extension_));
    draft_.forEachMesh([&](MeshData& mesh, const MaterialData& /*material*/) {
        if (!options_.tangents && !keepsTangents) removeAttributes(mesh, {Attribute::Tangent, Attribute::Binormal});
    });
    if (options_.simplify.ratio > 0 || options_.simplify.error > 0) simplifyMeshes(draft_, options_.simplify);
    draft_.forEachMesh([&](MeshData& mesh, const MaterialData& material) {
        if (options_.flipV) flipV(mesh);
        // In glTF, missing normals mean flat shading. Other formats need the normals written out.
        if (format == ModelFormat::Gltf && !isGltfExtension(extension_)) completeNormals(mesh);
        if (options_.averageNormals) averageNormals(mesh);
        if (options_.tangents) completeTangents(mesh);
        weldVertices(mesh);
        // The triangles of a see-through mesh are drawn in the order that the artist gave them.
        const bool blends =
            material.blended || isTranslucent(material) || material.texture(TextureUsage::Transparency) != nullptr;
        if (options_.optimizeOrder && !blends) optimizeOrder(mesh);
    });
}

std::vector<OutputFile> Conversion::textureFiles(TextureOwnership& ownership) {
    const bool staysInside = extension_ == ".glb";
    const auto pathOf = [this](const TextureData& texture) {
        return joinPath(folderOf(job_.outputs[0]), texture.file);
    };
    const std::vector<TextureData> textures = makeTextureNamesUnique(draft_.model, [&](const TextureData& texture) {
        return !staysInside && holdsSomethingElse(pathOf(texture), *texture.embedded) &&
               !ownership.mayReplace(absolutePath(pathOf(texture)));
    });
    if (staysInside) return {};

    std::vector<OutputFile> files;
    for (const TextureData& texture : textures) {
        const std::string path = absolutePath(pathOf(texture));
        const std::string_view content = asText(*texture.embedded);
        const bool isDue = !existsOnDisk(path) || holdsSomethingElse(path, *texture.embedded);
        if (isDue) files.push_back({pathOf(texture), std::string(content)});
        if (isDue || ownership.isConverterOwned(path)) record_.ownTextures.insert(path);
        record_.textures[path] = digestOf(content);
        record_.bytes += content.size();
    }
    for (MaterialData& material : draft_.model.materials) {
        for (TextureData& texture : material.textures) texture.embedded.reset();
    }
    return files;
}

/// Appends the files of one output. A side file, such as a .mtl or a .bin, comes before the model that names it.
void Conversion::addModelFiles(const std::string& path, std::vector<OutputFile>& files) {
    const ModelData& model = draft_.model;
    const std::string extension = extensionOf(path);
    const auto addBeside = [&](const std::string& name, std::string content) {
        const OutputFile& side = files.emplace_back(OutputFile{joinPath(folderOf(path), name), std::move(content)});
        // A side file whose model does not exist is not from an earlier conversion, and must not be replaced.
        if (!options_.overwriteInputs && !existsOnDisk(path) &&
            holdsSomethingElse(side.path, std::as_bytes(std::span(side.content)))) {
            throw draft_.error(ErrorCode::Io,
                               side.path + " belongs to another model; name another output, or give --overwrite");
        }
    };
    if (extension == ".obj") {
        const std::string library = toObjName(stemOf(path)) + ".mtl";
        addBeside(library, writeMtl(model));
        files.push_back({path, writeObj(model, library)});
    } else if (extension == ".gltf") {
        const std::string binary = stemOf(path) + ".bin";
        GltfFiles written = writeGltf(model, binary, options_.packing);
        if (!written.binary.empty()) addBeside(binary, std::move(written.binary));
        files.push_back({path, std::move(written.json)});
    } else {
        files.push_back({path, extension == ".glb"   ? writeGlb(model, options_.packing)
                               : extension == ".c3t" ? writeC3t(model)
                                                     : writeC3b(model)});
    }
}

/// Reads the outputs back from memory, because the readers have limits that the writers do not know of, such as the
/// depth of JSON.
void Conversion::checkReadable(std::span<const OutputFile> files) const {
    const auto written = std::make_shared<MemoryFileSource>();
    for (const OutputFile& file : files) written->add(normalizePath(file.path), std::as_bytes(std::span(file.content)));
    for (const std::string& output : job_.outputs) {
        try {
            (void)importWith(output, {.read = {.limits = options_.limits, .files = written}});
        } catch (const Error& error) {
            throw draft_.error(error.code(), fmt::format("{} is not written, since it could not be read back: {}",
                                                         output, error.cause()));
        }
    }
}

void Conversion::completeRecord(std::span<const OutputFile> modelFiles) {
    for (const OutputFile& file : modelFiles) {
        record_.outputs[absolutePath(file.path)] = digestOf(file.content);
        record_.bytes += file.content.size();
    }
    const ModelData& model = draft_.model;
    record_.triangles = trianglesOf(model);
    record_.bones = static_cast<std::size_t>(std::ranges::count(model.nodes, true, &NodeData::bone));
    record_.clips = model.clips.size();
    record_.losses = draft_.losses;
    for (const std::string& change : draft_.changes) {
        if (std::ranges::count(draft_.losses, change) == 0) record_.changes.push_back(change);
    }
    for (const Warning& warning : model.warnings) {
        record_.warnings.push_back(warning.text());
        if (warning.code == WarningCode::Unsupported || warning.code == WarningCode::MissingFile)
            record_.losses.push_back(warning.message);
    }
}

std::vector<std::string> Conversion::write() {
    // A texture's name depends on what the folder holds, so no other converter may write there until this one is done.
    const FolderLock lock(folderOf(job_.outputs[0]));
    record_.input = absolutePath(job_.input);
    record_.settings = job_.recordedSettings.value_or("");
    record_.read = files_->asked;
    TextureOwnership ownership =
        job_.recordedSettings ? TextureOwnership(job_.outputs[0], record_) : TextureOwnership();
    std::vector<OutputFile> files = textureFiles(ownership);
    const std::size_t textureCount = files.size();
    for (const std::string& output : job_.outputs) addModelFiles(output, files);
    completeRecord(std::span(files).subspan(textureCount));
    checkByteBudget(draft_, options_.budgets, record_.bytes);
    const std::vector<std::string> inputs = existingFilesOf(record_.read);
    std::vector<std::string> paths;
    for (const OutputFile& file : files) {
        const auto isReplaced = [&file](const std::string& input) { return isSameFile(input, file.path); };
        if (!options_.overwriteInputs && std::ranges::any_of(inputs, isReplaced)) {
            throw draft_.error(
                ErrorCode::Io,
                fmt::format("writing {} would replace an input; name another output, or give --overwrite", file.path));
        }
        paths.push_back(file.path);
    }
    checkReadable(files);
    if (job_.recordedSettings) {
        const std::string path = recordPathOf(job_.outputs[0]);
        files.push_back({path, formatRecord(record_, path)});
    }
    const std::vector<std::string> leftovers = ownership.leftovers();
    writeAll(files);
    for (const std::string& path : leftovers) {
        std::error_code ignored;  // A texture that cannot be removed does no harm.
        if (std::filesystem::remove(toNativePath(path), ignored)) removed_.push_back(path);
    }
    return paths;
}

}  // namespace s3d::detail
