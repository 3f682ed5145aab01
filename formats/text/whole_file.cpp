#include "formats/text/whole_file.h"

#include "core/files.h"
#include "core/path.h"
#include "formats/text/file_signatures.h"

namespace s3d::detail {

std::vector<std::byte> readWholeFile(std::string_view path, const ReadOptions& options) {
    const std::shared_ptr<const FileSource> files = options.files ? options.files : FileSource::disk();
    const std::unique_ptr<File> file = files->open(normalizePath(path));
    if (!file) throw Error(ErrorCode::NotFound, {.file = std::string(path)}, "no such file");
    checkFileSize(*file, path, options.limits);
    return readRest(*file);
}

void checkWholeFile(std::span<const std::byte> bytes, std::string_view name, std::string_view expected,
                    const Limits& limits) {
    if (bytes.empty()) throw Error(ErrorCode::Truncated, {.file = std::string(name), .offset = 0}, "the file is empty");
    checkFileSize(*viewAsFile(bytes), name, limits);
    refuseOtherFormats(bytes, name, expected);
}

}  // namespace s3d::detail
