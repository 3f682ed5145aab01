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

/// An open file, which is read sequentially from start to end. `FileSource::open` returns one.
class File {
public:
    virtual ~File() = default;

    /// Makes a file that owns `bytes` and reads from them.
    [[nodiscard]] static std::unique_ptr<File> fromBytes(std::vector<std::byte> bytes);

    /// The length of the whole file in bytes.
    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// Reads the next bytes into `buffer`, and returns their count: 0 at the end of the file, and otherwise at least 1.
    virtual std::size_t read(std::span<std::byte> buffer) = 0;
};

/// The interface through which the library reads every file.
///
/// Derive from this class to read from an archive, an APK or encrypted files; only `open` must be implemented. Paths
/// are UTF-8, with `/` between folders and no `.` or inner `..`. Calls may come from several threads at the same time.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The source that reads from the file system. The source opens regular files only, never a device or a pipe.
    [[nodiscard]] static std::shared_ptr<const FileSource> disk();

    /// Opens a file, or returns null if there is no such file.
    /// @throws Error if the file exists but cannot be read.
    [[nodiscard]] virtual std::unique_ptr<File> open(const std::string& path) const = 0;

    /// Lists the names in a folder, where "" is the current folder. The library uses the list to find a file whose name
    /// is given in the wrong letter case. The default returns no names, and the library then tries the usual spellings.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const;

    /// Returns a cache key that is equal for all paths to one file. The default returns the path itself.
    [[nodiscard]] virtual std::string identify(const std::string& path) const;
};

/// A `FileSource` whose files are held in memory. The source is thread-safe, and does not list folders.
class MemoryFileSource final : public FileSource {
public:
    /// Adds a file with a copy of `content`, replacing any file with the same path.
    void add(std::string_view path, std::span<const std::byte> content);
    /// Adds a file with a copy of `text`, replacing any file with the same path.
    void add(std::string_view path, std::string_view text);

    /// Opens a file that `add` has stored, or returns null if there is none with that path.
    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override;

private:
    mutable std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const std::vector<std::byte>>> files_;
};

}  // namespace s3d
