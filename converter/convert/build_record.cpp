#include "convert/build_record.h"

#include <zlib.h>

#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/text/json.h"
#include "formats/text/json_writer.h"
#include "formats/text/whole_file.h"

namespace s3d::detail {
namespace {

uLong extendChecksum(uLong checksum, std::string_view bytes) {
    return crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string formatDigest(std::uint64_t size, uLong checksum) {
    return fmt::format("{}-{:08x}", size, checksum);
}

/// The output folder, from which the paths in a record file start.
std::string baseOfRecord(std::string_view path) {
    return std::string(folderOf(folderOf(absolutePath(path))));
}

std::size_t recordedCount(JsonValue value) {
    constexpr double largestExact = 9e15;
    if (!(value.number() >= 0 && value.number() < largestExact)) value.fail("expected a count");
    return static_cast<std::size_t>(value.number());
}

}  // namespace

std::string digestOf(std::string_view content) {
    return formatDigest(content.size(), extendChecksum(0, content));
}

std::string digestOfFile(const std::string& path) try {
    const std::unique_ptr<File> file = FileSource::disk()->open(path);
    if (!file) return "";
    checkFileSize(*file, path, {});
    std::vector<std::byte> block(static_cast<std::size_t>(std::min<std::uint64_t>(file->size() + 1, 1U << 16U)));
    uLong checksum = 0;
    while (const std::size_t count = file->read(block))
        checksum = extendChecksum(checksum, asText(std::span(block).first(count)));
    return formatDigest(file->size(), checksum);
} catch (const Error&) {
    return "unreadable";
}

std::vector<std::string> existingFilesOf(const FileDigests& files) {
    std::vector<std::string> paths;
    for (const auto& [path, digest] : files) {
        if (!digest.empty()) paths.push_back(path);
    }
    return paths;
}

std::set<std::string> foldersOfMissingFiles(const FileDigests& files) {
    std::set<std::string> foundNames;
    for (const std::string& path : existingFilesOf(files)) foundNames.insert(toLower(fileNameOf(path)));
    std::set<std::string> folders;
    for (const auto& [path, digest] : files) {
        std::error_code ignored;
        if (!foundNames.contains(toLower(fileNameOf(path))) && is_directory(toNativePath(folderOf(path)), ignored))
            folders.emplace(folderOf(path));
    }
    return folders;
}

std::string absolutePath(std::string_view path) {
    return normalizePath(fromNativePath(std::filesystem::absolute(toNativePath(path.empty() ? "." : path))));
}

std::string recordFolderOf(std::string_view output) {
    return joinPath(folderOf(output), ".s3d-convert");
}

std::string recordPathOf(std::string_view output) {
    return joinPath(recordFolderOf(output), std::string(fileNameOf(output)) + ".record");
}

std::string formatRecord(const BuildRecord& record, std::string_view path) {
    const std::string base = baseOfRecord(path);
    IndentedJsonWriter json;
    const auto writeDigests = [&](const char* name, const FileDigests& files) {
        json.object(name, [&] {
            for (const auto& [file, digest] : files) json.member(relativePath(base, file).c_str(), digest);
        });
    };
    const auto writeText = [&json](const std::string& text) { json.value(text); };
    json.object(nullptr, [&] {
        json.member("input", relativePath(base, record.input));
        json.member("settings", record.settings);
        writeDigests("read", record.read);
        writeDigests("outputs", record.outputs);
        writeDigests("textures", record.textures);
        json.array("own_textures", record.ownTextures, [&](const std::string& file) { json.value(fileNameOf(file)); });
        json.member("triangles", record.triangles);
        json.member("bones", record.bones);
        json.member("clips", record.clips);
        json.member("bytes", record.bytes);
        json.array("changes", record.changes, writeText);
        json.array("losses", record.losses, writeText);
        json.array("warnings", record.warnings, writeText);
    });
    return json.text() + '\n';
}

std::optional<BuildRecord> readRecord(const std::string& path) try {
    const JsonDocument document(std::string(asText(readWholeFile(path, {}))), path, {});
    const JsonValue root = document.root();
    const std::string base = baseOfRecord(path);
    const auto digestsIn = [&](std::string_view name) {
        FileDigests files;
        for (const JsonValue member : root[name].members()) files[joinPath(base, member.key())] = member.string();
        return files;
    };
    const auto textsIn = [&root](std::string_view name) {
        std::vector<std::string> texts;
        for (const JsonValue element : root.listOf(name)) texts.push_back(element.string());
        return texts;
    };
    // Only the file name is used, so that a record can never cause a file outside its folder to be replaced.
    std::set<std::string> ownTextures;
    for (const std::string& name : textsIn("own_textures"))
        ownTextures.insert(joinPath(base, fileNameOf(normalizePath(name))));
    return BuildRecord{.input = joinPath(base, root["input"].string()),
                       .settings = root["settings"].string(),
                       .read = digestsIn("read"),
                       .outputs = digestsIn("outputs"),
                       .textures = digestsIn("textures"),
                       .ownTextures = std::move(ownTextures),
                       .triangles = recordedCount(root["triangles"]),
                       .bones = recordedCount(root["bones"]),
                       .clips = recordedCount(root["clips"]),
                       .bytes = recordedCount(root["bytes"]),
                       .changes = textsIn("changes"),
                       .losses = textsIn("losses"),
                       .warnings = textsIn("warnings")};
} catch (const Error&) {
    return std::nullopt;
}

bool DigestCache::matches(const std::string& path, const std::string& digest) {
    const auto [entry, isNew] = known_.try_emplace(path);
    if (isNew) entry->second = digestOfFile(path);
    return entry->second == digest;
}

bool DigestCache::matches(const FileDigests& files) {
    return std::ranges::all_of(files, [this](const auto& file) { return matches(file.first, file.second); });
}

}  // namespace s3d::detail
