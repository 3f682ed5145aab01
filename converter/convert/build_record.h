#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// By absolute path: the `digestOf` a file's content, or an empty text for a file that is not there.
using FileDigests = std::map<std::string, std::string>;

/// Tells contents apart by size and checksum.
[[nodiscard]] std::string digestOf(std::string_view content);
/// Empty if there is no such file. A file that cannot be read gets a digest that no content has.
[[nodiscard]] std::string digestOfFile(const std::string& path);
/// The paths of those that have a digest.
[[nodiscard]] std::vector<std::string> existingFilesOf(const FileDigests& files);
/// Normalised, as the keys of `FileDigests` are.
[[nodiscard]] std::string absolutePath(std::string_view path);

/// What one conversion read and wrote. A later run tells from the record that the output is up to date, and which
/// textures in the output folder are the converter's to replace.
struct BuildRecord {
    std::string input;     ///< An absolute path.
    std::string settings;  ///< Differs between runs whose options or programs differ.
    FileDigests read;      ///< With the files that were looked for and not found.
    FileDigests outputs;   ///< The model's files.
    FileDigests textures;  ///< The files beside the model that it names.
    /// Those of `textures` that a conversion wrote. The others were there already, with the right content.
    std::set<std::string> ownTextures;

    std::size_t triangles = 0;
    std::size_t bones = 0;
    std::size_t clips = 0;
    std::size_t bytes = 0;  ///< Of the outputs and the textures.
    std::vector<std::string> changes;
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
};

/// The hidden folder, beside a model's output, that holds the records of all outputs there.
[[nodiscard]] std::string recordFolderOf(std::string_view output);
[[nodiscard]] std::string recordPathOf(std::string_view output);

/// The text of the record file at `path`. Its paths are relative, so that a project's folder can be moved.
[[nodiscard]] std::string formatRecord(const BuildRecord& record, std::string_view path);
/// Nothing if the file is missing or damaged, which only costs a conversion.
[[nodiscard]] std::optional<BuildRecord> readRecord(const std::string& path);

/// Compares files on disk with their digests, and reads each file only once.
class DigestCache {
public:
    [[nodiscard]] bool matches(const std::string& path, const std::string& digest);
    [[nodiscard]] bool matches(const FileDigests& files);

private:
    FileDigests known_;
};

}  // namespace s3d::detail
