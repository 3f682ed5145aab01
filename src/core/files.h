#pragma once

#include <filesystem>

#include <sprite3d/core/error.h>
#include <sprite3d/core/file_source.h>
#include <sprite3d/core/limits.h>

namespace s3d::detail {

/// A file over bytes that the caller keeps alive.
[[nodiscard]] std::unique_ptr<File> viewAsFile(std::span<const std::byte> bytes);

/// Wraps a source so that files outside `folders` seem not to exist.
[[nodiscard]] std::shared_ptr<const FileSource> confine(std::shared_ptr<const FileSource> files,
                                                        std::span<const std::string> folders);

/// @throws Error if the file is larger than `limits` allow.
void checkFileSize(const File& file, std::string_view name, const Limits& limits);

/// Reads until `buffer` is full or the file ends, and returns the count.
std::size_t readFully(File& file, std::span<std::byte> buffer);

/// The whole file, of which `head` has already been read. Call `checkFileSize` first.
[[nodiscard]] std::vector<std::byte> readRest(File& file, std::span<const std::byte> head = {});

/// A file that is on disk under a temporary name until `commit`, so that `path` is never seen half written.
class StagedFile {
public:
    /// @throws Error if the file cannot be written. `commit` may throw the same error.
    StagedFile(std::string_view path, std::span<const std::byte> content);
    ~StagedFile();
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    void commit();

private:
    [[nodiscard]] Error failure(std::string_view reason) const;
    void discard() noexcept;

    std::string path_;
    std::filesystem::path temporary_;  // Empty after `commit`.
};

inline void writeFileAtomically(std::string_view path, std::span<const std::byte> content) {
    StagedFile(path, content).commit();
}

}  // namespace s3d::detail
