#include "cli/file_kind.h"

#include <algorithm>

#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/bmfont/font_detection.h"
#include "formats/plist/plist_file.h"
#include "formats/spine/read_skeleton.h"
#include "import/fbx/fbx_document.h"
#include "import/importer.h"

namespace s3d::cli {
namespace {

std::vector<std::byte> headOf(const std::string& path) try {
    constexpr std::size_t headSize = 65'536;
    const std::unique_ptr<File> file = FileSource::disk()->open(detail::normalizePath(path));
    if (!file) return {};
    std::vector<std::byte> head(headSize);
    head.resize(detail::readFully(*file, head));
    return head;
} catch (const Error&) {
    // The code that goes on to read the file will report the error.
    return {};
}

}  // namespace

FileKind kindOf(const std::string& path) {
    const std::string extension = detail::extensionOf(path);
    const auto isOneOf = [&](std::initializer_list<std::string_view> list) {
        return std::ranges::count(list, extension) > 0;
    };
    if (isOneOf({".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp", ".ktx", ".ktx2", ".dds", ".pvr", ".ccz", ".pkm",
                 ".astc"}) ||
        detail::toLower(path).ends_with(".pvr.gz")) {
        return FileKind::Picture;
    }
    const std::vector<std::byte> head = headOf(path);
    if (extension == ".plist") return detail::looksLikeParticles(head) ? FileKind::Particles : FileKind::Sheet;
    if (detail::looksLikeFont(head, path)) return FileKind::Font;
    if (detail::spine::looksLikeSkeleton(head, path)) return FileKind::Skeleton;
    if (isOneOf({".c3b", ".c3t", ".obj", ".gltf", ".glb", ".vrm"})) return FileKind::OwnModel;
    return detail::isModelFile(path) ? FileKind::ImportedModel : FileKind::Unknown;
}

bool needsIsolation(const std::string& path) {
    return kindOf(path) != FileKind::OwnModel && !detail::startsLikeFbx(detail::asText(headOf(path)));
}

std::vector<std::string> listAssets(const std::string& folder, bool withSubfolders) {
    namespace fs = std::filesystem;
    std::vector<std::string> paths;
    std::error_code error;
    fs::recursive_directory_iterator entry(detail::toNativePath(folder.empty() ? "." : folder),
                                           fs::directory_options::skip_permission_denied, error);
    for (; entry != fs::end(entry); entry.increment(error)) {
        if (!withSubfolders) entry.disable_recursion_pending();
        if (!entry->is_regular_file(error)) continue;
        std::string path = detail::normalizePath(detail::fromNativePath(entry->path()));
        const FileKind kind = kindOf(path);
        if (kind != FileKind::Unknown && kind != FileKind::Picture) paths.push_back(std::move(path));
    }
    std::ranges::sort(paths, {}, [](const std::string& path) { return std::pair(detail::toLower(path), path); });
    return paths;
}

}  // namespace s3d::cli
