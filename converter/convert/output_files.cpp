#include "convert/output_files.h"

#include <algorithm>
#include <deque>

#include <sprite3d/core/error.h>

#include "convert/build_record.h"
#include "core/files.h"
#include "core/path.h"

namespace s3d::detail {

bool isSameFile(std::string_view a, std::string_view b) {
    std::error_code ignored;
    return std::filesystem::equivalent(toNativePath(a), toNativePath(b), ignored);
}

bool existsOnDisk(std::string_view path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(toNativePath(path), ignored));
}

bool holdsSomethingElse(std::string_view path, std::span<const std::byte> content) try {
    if (!existsOnDisk(path)) return false;
    const std::unique_ptr<File> file = FileSource::disk()->open(std::string(path));
    return !file || file->size() != content.size() || !std::ranges::equal(readRest(*file), content);
} catch (const Error&) {
    return true;
}

std::string dependencyRule(std::span<const std::string> outputs, const std::set<std::string>& inputs) {
    std::string rule;
    const auto append = [&rule](const std::string& path) {
        for (const char letter : absolutePath(path)) {
            if (letter == ' ' || letter == '#') rule += '\\';
            rule.append(letter == '$' ? 2 : 1, letter);
        }
    };
    for (const std::string& output : outputs) {
        if (!rule.empty()) rule += ' ';
        append(output);
    }
    rule += ':';
    for (const std::string& input : inputs) {
        rule += " \\\n  ";
        append(input);
    }
    // An empty rule for each input lets make go on when one has been deleted.
    for (const std::string& input : inputs) {
        rule += '\n';
        append(input);
        rule += ':';
    }
    return rule + '\n';
}

void writeAll(std::span<const OutputFile> files) {
    std::error_code ignored;  // Any failure here is reported by the writing that follows.
    for (const OutputFile& file : files) {
        if (!std::filesystem::is_directory(toNativePath(file.path), ignored)) continue;
        throw Error(ErrorCode::Io, {.file = file.path}, "cannot be written: it is a folder");
    }
    // No file is renamed into place until all are on disk, or a full disk could leave an old model with a new buffer.
    std::deque<StagedFile> staged;
    for (const OutputFile& file : files) {
        std::filesystem::create_directories(toNativePath(folderOf(file.path)), ignored);
        staged.emplace_back(file.path, std::as_bytes(std::span(file.content)));
    }
    std::vector<std::filesystem::path> created;
    try {
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (!existsOnDisk(files[i].path)) created.push_back(toNativePath(files[i].path));
            staged[i].commit();
        }
    } catch (const Error&) {
        for (const std::filesystem::path& path : created) std::filesystem::remove(path, ignored);
        throw;
    }
}

}  // namespace s3d::detail
