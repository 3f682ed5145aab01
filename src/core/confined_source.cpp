#include <algorithm>

#include "core/files.h"
#include "core/path.h"

namespace s3d::detail {
namespace {

/// Compares the two paths as text, without resolving links. Both are normalised; an empty folder is the current one.
bool liesInFolder(std::string_view path, std::string_view folder) {
    if (path == folder) return true;
    const std::string start = folder.empty() || folder.ends_with('/') ? std::string(folder) : std::string(folder) + '/';
    if (!path.starts_with(start)) return false;
    const std::string_view rest = path.substr(start.size());
    return !isAbsolutePath(rest) && rest != ".." && !rest.starts_with("../");
}

class ConfinedSource final : public FileSource {
public:
    ConfinedSource(std::shared_ptr<const FileSource> files, std::span<const std::string> folders)
        : files_(std::move(files)) {
        for (const std::string& folder : folders) folders_.push_back(normalizePath(folder));
    }

    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
        return allows(path) ? files_->open(path) : nullptr;
    }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return allows(folder) ? files_->list(folder) : std::vector<std::string>();
    }
    [[nodiscard]] std::string identify(const std::string& path) const override { return files_->identify(path); }

private:
    [[nodiscard]] std::string resolved(const std::string& path) const {
        const std::string identity = files_->identify(path.empty() ? "." : path);
        return identity == "." ? "" : identity;
    }

    /// The path is checked as text before links are resolved, so that the system is never asked about an outside path.
    [[nodiscard]] bool allows(const std::string& path) const {
        const auto isSpelledIn = [&path](const std::string& folder) { return liesInFolder(path, folder); };
        if (path != normalizePath(path) || std::ranges::none_of(folders_, isSpelledIn)) return false;
        const std::string real = resolved(path);
        return std::ranges::any_of(folders_,
                                   [&](const std::string& folder) { return liesInFolder(real, resolved(folder)); });
    }

    std::shared_ptr<const FileSource> files_;
    std::vector<std::string> folders_;
};

}  // namespace

std::shared_ptr<const FileSource> confine(std::shared_ptr<const FileSource> files,
                                          std::span<const std::string> folders) {
    return std::make_shared<ConfinedSource>(std::move(files), folders);
}

}  // namespace s3d::detail
