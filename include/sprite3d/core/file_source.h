#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace s3d {

/// An open file, read once from start to end.
class File {
public:
    virtual ~File() = default;

    /// A file over bytes that are already in memory.
    [[nodiscard]] static std::unique_ptr<File> fromBytes(std::vector<std::byte> bytes);

    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// Returns how many bytes it put into `buffer`: 0 at the end of the file, else at least 1.
    virtual std::size_t read(std::span<std::byte> buffer) = 0;
};

/// Where files come from. Derive from it to read from an archive, an APK or encrypted files; `open` is enough.
///
/// Paths are UTF-8, with `/` between folders and no `.` or inner `..`. Calls may come from several threads at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The file system. It opens regular files only.
    [[nodiscard]] static std::shared_ptr<const FileSource> disk();

    /// Returns null if there is no such file, and throws `Error` if there is one that cannot be read.
    [[nodiscard]] virtual std::unique_ptr<File> open(const std::string& path) const = 0;

    /// The names in a folder ("" is the current one), by which a name in the wrong letter case is put right.
    /// Without them, the usual spellings are tried.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const;

    /// A text that is equal for all paths to one file, for use as a cache key. By default the path itself.
    [[nodiscard]] virtual std::string identify(const std::string& path) const;
};

/// Files held in memory. It does not list folders.
class MemoryFileSource final : public FileSource {
public:
    /// Copies the content, and replaces any file of that path.
    void add(std::string_view path, std::span<const std::byte> content);
    void add(std::string_view path, std::string_view text);

    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override;

private:
    mutable std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const std::vector<std::byte>>> files_;
};

}  // namespace s3d
