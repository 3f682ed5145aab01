#include <sprite3d/formats/read_model.h>

#include <array>

#include <sprite3d/formats/bundle3d.h>

#include "core/diagnostics.h"
#include "core/file_buffer.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/c3/c3_readers.h"
#include "formats/gltf/gltf_detection.h"
#include "formats/gltf/read_gltf.h"
#include "formats/model/garbled_names.h"
#include "formats/model/geometry_warnings.h"
#include "formats/model/read_file.h"
#include "formats/obj/obj_reader.h"
#include "formats/text/decode_text.h"
#include "formats/text/file_signatures.h"

namespace s3d {
namespace detail {
namespace {

bool startsLikeJson(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string_view::npos) return false;
    text.remove_prefix(first);
    return text.starts_with('{') || text.starts_with("//") || text.starts_with("/*");
}

/// True if the key occurs as a member name at any depth. This searches the text without parsing it.
bool hasJsonMember(std::string_view json, std::string_view key) {
    const std::string quoted = fmt::format("\"{}\"", key);
    for (std::size_t at = json.find(quoted); at != std::string_view::npos; at = json.find(quoted, at + 1)) {
        const std::size_t next = json.find_first_not_of(" \t\r\n", at + quoted.size());
        if (next != std::string_view::npos && json[next] == ':') return true;
    }
    return false;
}

/// Detects the format by content where possible, and otherwise by extension, so that the right reader says what is
/// wrong. All JSON counts as c3t here, since its first bytes may not tell it from glTF.
ModelFormat detectFormat(std::span<const std::byte> head, std::string_view name) {
    if (hasC3bSignature(head)) return ModelFormat::C3b;
    const std::string text = decodeText(head);
    const std::string extension = extensionOf(name);
    if (hasGlbSignature(head)) return ModelFormat::Gltf;
    refuseOtherFormats(head, name, "a c3b, c3t, OBJ or glTF model");
    if (startsLikeJson(text)) return ModelFormat::C3t;
    if (startsLikeObj(text)) return ModelFormat::Obj;

    if (isGltfExtension(extension)) return ModelFormat::Gltf;
    if (extension == ".c3b") return ModelFormat::C3b;
    if (extension == ".c3t") return ModelFormat::C3t;
    if (extension == ".obj") return ModelFormat::Obj;
    throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 0}, "not a c3b, c3t, OBJ or glTF model");
}

void warnOfWrongExtension(ModelData& model) {
    constexpr std::array<std::string_view, 4> extensions{"", ".c3b", ".c3t", ".obj"};
    const std::string_view fitting = extensions[static_cast<std::size_t>(model.format)];
    if (extensionOf(model.file) == fitting) return;
    addWarning(model.warnings, WarningCode::Cocos, {.file = model.file},
               fmt::format("cocos2d-x will not load it: it goes by the extension, which should be {}", fitting));
}

std::string readRestAsText(File& file, std::span<const std::byte> head) {
    std::string text(asText(head));
    text.resize(std::max(static_cast<std::size_t>(file.size()), head.size()));
    text.resize(head.size() + readFully(file, std::as_writable_bytes(std::span(text)).subspan(head.size())));
    return text;
}

/// Calls `read` with the whole file.
template <typename Read>
auto readWhole(File& file, std::span<const std::byte> head, Read read) {
    const FileBuffer buffer(std::max(static_cast<std::size_t>(file.size()), head.size()));
    const std::span bytes = buffer.bytes();
    std::ranges::copy(head, bytes.begin());
    return read(bytes.first(head.size() + readFully(file, bytes.subspan(head.size()))));
}

ModelData readJsonModel(std::string text, std::string_view name, const ReadOptions& options) {
    // A c3t model has "GL_FLOAT" near its start, which spares searching the whole text for glTF's "asset".
    constexpr std::size_t headSize = 1024;
    const bool isC3t = std::string_view(text).substr(0, headSize).find("\"GL_FLOAT\"") != std::string_view::npos;
    if (!isC3t && (isGltfExtension(extensionOf(name)) || hasJsonMember(text, "asset")))
        return readGltf(std::as_bytes(std::span(text)), name, options);
    return readC3t(std::move(text), name, options);
}

Bundle3D readAnyFormat(File& file, std::string_view name, const ReadOptions& options) {
    checkFileSize(file, name, options.limits);
    if (file.size() == 0)
        throw Error(ErrorCode::Truncated, {.file = std::string(name), .offset = 0}, "the file is empty");
    std::array<std::byte, 1024> buffer{};
    const std::span<const std::byte> head = std::span(buffer).first(readFully(file, buffer));

    Bundle3D result;
    switch (detectFormat(head, name)) {
        case ModelFormat::C3b:
            result = readWhole(file, head, [&](auto bytes) { return readC3b(bytes, name, options); });
            break;
        case ModelFormat::Gltf:
            result.model = readWhole(file, head, [&](auto bytes) { return readGltf(bytes, name, options); });
            break;
        case ModelFormat::C3t: result.model = readJsonModel(readRestAsText(file, head), name, options); break;
        default: result.model = readObj(file, head, name, options); break;
    }
    warnOfDegenerateGeometry(result.model);
    if (!systemConvertsGbk()) warnOfGarbledNames(result.model);
    if (options.cocosWarnings && result.model.format != ModelFormat::Gltf) warnOfWrongExtension(result.model);
    return result;
}

Bundle3D readPath(std::string_view path, ReadOptions options) {
    if (!options.files) options.files = FileSource::disk();
    const std::unique_ptr<File> file = options.files->open(normalizePath(path));
    if (!file) throw Error(ErrorCode::NotFound, {.file = std::string(path)}, "no such file");
    return readAnyFormat(*file, path, options);
}

Bundle3D requireC3(Bundle3D bundle) {
    if (bundle.model.format == ModelFormat::Obj) {
        throw Error(ErrorCode::Unsupported, {.file = bundle.model.file, .line = 1}, "an OBJ file, not c3b or c3t");
    }
    if (bundle.model.format == ModelFormat::Gltf) {
        throw Error(ErrorCode::Unsupported, {.file = bundle.model.file, .offset = 0}, "a glTF file, not c3b or c3t");
    }
    return bundle;
}

}  // namespace

ModelData readModelFile(File& file, std::string_view name, const ReadOptions& options) {
    return readAnyFormat(file, name, options).model;
}

}  // namespace detail

ModelData readModel(std::string_view path, const ReadOptions& options) {
    return detail::readPath(path, options).model;
}

ModelData readModel(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    return detail::readModelFile(*detail::viewAsFile(bytes), name, options);
}

Bundle3D Bundle3D::read(std::string_view path, const ReadOptions& options) {
    return detail::requireC3(detail::readPath(path, options));
}

Bundle3D Bundle3D::read(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    return detail::requireC3(detail::readAnyFormat(*detail::viewAsFile(bytes), name, options));
}

}  // namespace s3d
