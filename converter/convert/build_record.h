#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// Maps an absolute path to the `digestOf` the file's content, or to an empty string if there is no such file.
using FileDigests = std::map<std::string, std::string>;

/// A short text that identifies content: its size and CRC-32.
[[nodiscard]] std::string digestOf(std::string_view content);
/// Empty if there is no such file. A file that cannot be read gets a digest that no content has.
[[nodiscard]] std::string digestOfFile(const std::string& path);
/// The paths whose digest is not empty.
[[nodiscard]] std::vector<std::string> existingFilesOf(const FileDigests& files);
/// The existing folders in which a file was looked for that was found nowhere. A folder's date changes when a file is
/// added to it, which tells a build tool to try again.
[[nodiscard]] std::set<std::string> foldersOfMissingFiles(const FileDigests& files);
/// An absolute, normalised path, as the keys of `FileDigests` are.
[[nodiscard]] std::string absolutePath(std::string_view path);

/// What one conversion read and wrote. A later run tells from the record that the output is up to date, and which
/// textures in the output folder are the converter's to replace.
struct BuildRecord {
    std::string input;     ///< An absolute path.
    std::string settings;  ///< A fingerprint of the options and of the program's version.
    FileDigests read;      ///< Includes the files that were looked for and not found.
    FileDigests outputs;   ///< The model's files.
    FileDigests textures;  ///< The texture files, beside the model, that the model refers to.
    /// The subset of `textures` that a conversion wrote. The others were there already, with the right content.
    std::set<std::string> ownTextures;

    std::size_t triangles = 0;
    std::size_t bones = 0;
    std::size_t clips = 0;
    std::size_t bytes = 0;  ///< The size of the outputs and the textures together.
    std::vector<std::string> changes;
    std::vector<std::string> losses;
    std::vector<std::string> warnings;
};

/// The hidden folder, beside a model's output, that holds the records of all outputs there.
[[nodiscard]] std::string recordFolderOf(std::string_view output);
[[nodiscard]] std::string recordPathOf(std::string_view output);

/// The text of the record file at `path`. Its paths are relative, so that a project's folder can be moved.
[[nodiscard]] std::string formatRecord(const BuildRecord& record, std::string_view path);
/// Empty if the file is missing or damaged, which only means that the model is converted again.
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
