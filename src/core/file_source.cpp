#include <sprite3d/core/file_source.h>

#include <algorithm>
#include <utility>

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"

namespace s3d {
namespace {

using SharedBytes = std::shared_ptr<const std::vector<std::byte>>;

class MemoryFile final : public File {
public:
    explicit MemoryFile(std::span<const std::byte> bytes) : bytes_(bytes) {}
    explicit MemoryFile(SharedBytes owned) : owned_(std::move(owned)), bytes_(*owned_) {}

    [[nodiscard]] std::uint64_t size() const override { return bytes_.size(); }

    std::size_t read(std::span<std::byte> buffer) override {
        const std::size_t count = std::min(buffer.size(), bytes_.size() - position_);
        std::ranges::copy(bytes_.subspan(position_, count), buffer.begin());
        position_ += count;
        return count;
    }

private:
    SharedBytes owned_;
    std::span<const std::byte> bytes_;
    std::size_t position_ = 0;
};

}  // namespace

std::unique_ptr<File> File::fromBytes(std::vector<std::byte> bytes) {
    return std::make_unique<MemoryFile>(std::make_shared<const std::vector<std::byte>>(std::move(bytes)));
}

std::vector<std::string> FileSource::list(const std::string& /*folder*/) const {
    return {};
}

std::string FileSource::identify(const std::string& path) const {
    return path;
}

void MemoryFileSource::add(std::string_view path, std::span<const std::byte> content) {
    auto copy = std::make_shared<const std::vector<std::byte>>(content.begin(), content.end());
    const std::scoped_lock lock(mutex_);
    files_[detail::normalizePath(path)] = std::move(copy);
}

void MemoryFileSource::add(std::string_view path, std::string_view text) {
    add(path, std::as_bytes(std::span(text)));
}

std::unique_ptr<File> MemoryFileSource::open(const std::string& path) const {
    const std::scoped_lock lock(mutex_);
    const auto found = files_.find(path);
    return found == files_.end() ? nullptr : std::make_unique<MemoryFile>(found->second);
}

namespace detail {

std::unique_ptr<File> viewAsFile(std::span<const std::byte> bytes) {
    return std::make_unique<MemoryFile>(bytes);
}

void checkFileSize(const File& file, std::string_view name, const Limits& limits) {
    if (file.size() > limits.fileSize) {
        throw limitError({.file = std::string(name)}, "size in bytes", file.size(), "fileSize", limits.fileSize);
    }
}

std::size_t readFully(File& file, std::span<std::byte> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const std::size_t count = file.read(buffer.subspan(filled));
        if (count == 0) break;
        filled += count;
    }
    return filled;
}

std::vector<std::byte> readRest(File& file, std::span<const std::byte> head) {
    std::vector<std::byte> bytes(std::max(static_cast<std::size_t>(file.size()), head.size()));
    std::ranges::copy(head, bytes.begin());
    bytes.resize(head.size() + readFully(file, std::span(bytes).subspan(head.size())));
    return bytes;
}

}  // namespace detail
}  // namespace s3d
