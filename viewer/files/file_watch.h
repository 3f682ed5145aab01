#pragma once

#include <filesystem>
#include <optional>

#include <sprite3d/core/file_source.h>

namespace s3d::viewer {

/// The disk as a `FileSource` that remembers each path asked for, found or not, so that it can tell when one changes.
class FileWatch final : public FileSource {
public:
    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
    [[nodiscard]] std::string identify(const std::string& path) const override;

    void forget();
    /// Returns true once, when a file has changed and then stayed the same from one call to the next.
    [[nodiscard]] bool takeChange();

private:
    /// A file's modification time and size; empty if the file does not exist.
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] static Stamp stampOf(const std::string& path);

    std::shared_ptr<const FileSource> disk_ = disk();
    mutable std::mutex mutex_;
    mutable std::map<std::string, Stamp> stamps_;
    bool changing_ = false;
};

}  // namespace s3d::viewer
