#include "assets/load_watch.h"

#include <algorithm>
#include <utility>

namespace s3d::detail {

class LoadWatch::WatchedFile final : public File {
public:
    WatchedFile(std::unique_ptr<File> file, LoadWatch& watch) : file_(std::move(file)), watch_(&watch) {}

    [[nodiscard]] std::uint64_t size() const override { return file_->size(); }

    std::size_t read(std::span<std::byte> buffer) override {
        constexpr std::size_t mostAtOnce = std::size_t{1} << 20U;
        watch_->throwIfCancelled();
        // A file counts from its first read and not from its opening, since a search opens files that it never reads.
        if (!counted_) watch_->opened_ += size();
        counted_ = true;
        const std::size_t count = file_->read(buffer.first(std::min(buffer.size(), mostAtOnce)));
        const auto read = static_cast<float>(watch_->read_ += count);
        const float fraction = read / std::max({static_cast<float>(watch_->opened_), read, 1.0f});
        watch_->fractionRead_ = std::max(watch_->fractionRead(), fraction);
        return count;
    }

private:
    std::unique_ptr<File> file_;
    LoadWatch* watch_;
    bool counted_ = false;
};

class LoadWatch::WatchedSource final : public FileSource {
public:
    WatchedSource(std::shared_ptr<const FileSource> files, LoadWatch& watch)
        : files_(std::move(files)), watch_(&watch) {}

    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
        watch_->throwIfCancelled();
        std::unique_ptr<File> file = files_->open(path);
        return file ? std::make_unique<WatchedFile>(std::move(file), *watch_) : nullptr;
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return files_->list(folder);
    }
    [[nodiscard]] std::string identify(const std::string& path) const override { return files_->identify(path); }

private:
    std::shared_ptr<const FileSource> files_;
    LoadWatch* watch_;
};

std::shared_ptr<const FileSource> LoadWatch::watching(std::shared_ptr<const FileSource> files) {
    return std::make_shared<WatchedSource>(std::move(files), *this);
}

}  // namespace s3d::detail
