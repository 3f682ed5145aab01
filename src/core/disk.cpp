#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "core/files.h"
#include "core/path.h"
#include "core/real_path.h"

namespace s3d {
namespace {

namespace fs = std::filesystem;

std::error_code lastSystemError() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

class DiskFile final : public File {
public:
    DiskFile(const fs::path& native, std::string path, std::uint64_t size)
        : stream_(native, std::ios::binary), path_(std::move(path)), size_(size) {
        if (!stream_) throw failure();
    }

    [[nodiscard]] std::uint64_t size() const override { return size_; }

    std::size_t read(std::span<std::byte> buffer) override {
        stream_.read(reinterpret_cast<char*>(buffer.data()), static_cast<std::streamsize>(buffer.size()));
        if (stream_.bad()) throw failure();
        return static_cast<std::size_t>(stream_.gcount());
    }

private:
    [[nodiscard]] Error failure() const {
        return {ErrorCode::Io, {.file = path_}, "cannot be read: " + lastSystemError().message()};
    }

    std::ifstream stream_;
    std::string path_;
    std::uint64_t size_;
};

class DiskSource final : public FileSource {
public:
    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
        // The system would stop reading the name at a NUL, and so open another file.
        if (path.find('\0') != std::string::npos) return nullptr;
        const fs::path native = detail::toNativePath(path);
        std::error_code problem;
        const fs::file_status status = fs::status(native, problem);
        if (problem == std::errc::permission_denied) {
            throw Error(ErrorCode::Io, {.file = path}, "cannot be read: " + problem.message());
        }
        if (!fs::exists(status)) return nullptr;
        if (!fs::is_regular_file(status)) {
            throw Error(ErrorCode::Io, {.file = path},
                        fs::is_directory(status) ? "is a folder, not a file" : "is a device or a pipe, not a file");
        }
        const std::uint64_t size = fs::file_size(native, problem);
        return problem ? nullptr : std::make_unique<DiskFile>(native, path, size);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        std::vector<std::string> names;
        std::error_code problem;
        fs::directory_iterator entry(detail::toNativePath(folder.empty() ? "." : folder), problem);
        for (; !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
            names.push_back(detail::fromNativePath(entry->path().filename()));
        }
        return names;
    }

    [[nodiscard]] std::string identify(const std::string& path) const override {
        return detail::realPathOf(path).value_or(path);
    }
};

}  // namespace

std::shared_ptr<const FileSource> FileSource::disk() {
    return std::make_shared<DiskSource>();
}

detail::StagedFile::StagedFile(std::string_view path, std::span<const std::byte> content)
    : path_(path), temporary_(toNativePath(path)) {
    std::error_code ignored;
    // Renaming would replace a device, where the caller meant to write into it.
    if (fs::is_other(fs::status(temporary_, ignored))) throw failure("it is a device or a pipe");

    temporary_ += fmt::format(".{:08x}.tmp", std::random_device()());
    errno = 0;
    std::ofstream stream(temporary_, std::ios::binary);
    stream.write(reinterpret_cast<const char*>(content.data()), static_cast<std::streamsize>(content.size()));
    stream.close();
    if (stream) return;
    const std::error_code problem = lastSystemError();
    discard();
    throw failure(problem.message());
}

detail::StagedFile::~StagedFile() {
    discard();
}

void detail::StagedFile::commit() {
    std::error_code problem;
    fs::rename(temporary_, toNativePath(path_), problem);
    if (problem) throw failure(problem.message());
    temporary_.clear();
}

Error detail::StagedFile::failure(std::string_view reason) const {
    return {ErrorCode::Io, {.file = path_}, fmt::format("cannot be written: {}", reason)};
}

void detail::StagedFile::discard() noexcept {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

}  // namespace s3d
