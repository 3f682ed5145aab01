#pragma once

#include <sprite3d/core/file_source.h>

namespace s3d::detail {

struct FileSearch {
    std::unique_ptr<File> file;      ///< Null if none was found.
    std::string path;                ///< Of the file that was found.
    std::vector<std::string> tried;  ///< Each also in other letter cases.

    /// "looked for 'a/x.png', 'b/x.png'"
    [[nodiscard]] std::string describeTried() const;
};

/// Looks for a path that a program gave: under each folder in turn, then the same in any letter case.
/// @throws Error if the first file that matches cannot be opened.
[[nodiscard]] FileSearch findFile(const FileSource& source, std::span<const std::string> folders,
                                  std::string_view path);

/// Like `findFile`, for a path stored in a file. That may be a path on the artist's computer, so its last few names
/// are also tried by themselves.
[[nodiscard]] FileSearch findReferencedFile(const FileSource& source, std::span<const std::string> folders,
                                            std::string_view stored);

/// `findReferencedFile` for all names in one file. A name that is not found as it is spelled costs listings of
/// folders, and a small file can hold very many.
class ReferenceFinder {
public:
    /// @throws Error, naming `owner`, once there have been too many such names.
    [[nodiscard]] FileSearch find(const FileSource& source, std::span<const std::string> folders,
                                  std::string_view stored, const std::string& owner);

private:
    std::size_t slowSearches_ = 0;
};

}  // namespace s3d::detail
