#pragma once

#include <sprite3d/core/file_source.h>

namespace s3d::detail {

struct FileSearch {
    std::unique_ptr<File> file;      ///< Null if no file was found.
    std::string path;                ///< The path of the file that was found.
    std::vector<std::string> tried;  ///< The candidate paths. Each is also tried in other letter cases.

    /// "looked for 'a/x.png', 'b/x.png'"
    [[nodiscard]] std::string describeTried() const;
};

/// Looks for a path that a program gave: under each folder in turn, then again ignoring letter case.
///
/// @throws Error if the first file that matches cannot be opened.
[[nodiscard]] FileSearch findFile(const FileSource& source, std::span<const std::string> folders,
                                  std::string_view path);

/// Like `findFile`, for a path stored in a file. That may be a path on the artist's computer, so its last few names
/// are also tried by themselves.
[[nodiscard]] FileSearch findReferencedFile(const FileSource& source, std::span<const std::string> folders,
                                            std::string_view stored);

/// Calls `findReferencedFile` for the names in one file, and limits how many may be missing or misspelled. Each such
/// name costs folder listings, and a small file can hold very many.
class ReferenceFinder {
public:
    /// @throws Error, naming the file `owner`, once too many names have been missing or misspelled.
    [[nodiscard]] FileSearch find(const FileSource& source, std::span<const std::string> folders,
                                  std::string_view stored, const std::string& owner);

private:
    std::size_t slowSearches_ = 0;
};

}  // namespace s3d::detail
