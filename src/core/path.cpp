#include "core/path.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"

namespace s3d::detail {
namespace {

constexpr std::string_view slashes = "/\\";

bool isSlash(char character) {
    return slashes.find(character) != std::string_view::npos;
}

/// Two leading slashes are kept, because they start a network path on Windows.
std::string_view rootOf(std::string_view path) {
    if (path.empty() || !isSlash(path[0])) return "";
    return path.size() > 1 && isSlash(path[1]) ? "//" : "/";
}

}  // namespace

std::vector<std::string_view> splitPath(std::string_view path) {
    std::vector<std::string_view> names;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find_first_of(slashes, start), path.size());
        if (end > start) names.push_back(path.substr(start, end - start));
        start = end + 1;
    }
    return names;
}

std::string normalizePath(std::string_view path) {
    std::vector<std::string_view> kept;
    const std::size_t drives = isAbsolutePath(path) && rootOf(path).empty() ? 1 : 0;
    for (const std::string_view name : splitPath(path)) {
        if (name == ".." && kept.size() > drives && kept.back() != "..") {
            kept.pop_back();
        } else if (name != ".") {
            kept.push_back(name);
        }
    }
    std::string result(rootOf(path));
    for (std::size_t i = 0; i < kept.size(); ++i) result.append(i == 0 ? "" : "/").append(kept[i]);
    return result;
}

bool isAbsolutePath(std::string_view path) {
    return !rootOf(path).empty() || (path.size() > 2 && path[1] == ':' && isSlash(path[2]));
}

std::string joinPath(std::string_view folder, std::string_view path) {
    if (folder.empty() || isAbsolutePath(path)) return normalizePath(path);
    return normalizePath(std::string(folder).append(isSlash(folder.back()) ? "" : "/").append(path));
}

std::string relativePath(std::string_view folder, std::string_view path) {
    const std::vector<std::string_view> from = splitPath(folder);
    const std::vector<std::string_view> to = splitPath(path);
    const auto [fromRest, toRest] = std::ranges::mismatch(from, to);
    if (isAbsolutePath(path) && fromRest == from.begin()) return std::string(path);
    std::string result;
    for (auto name = fromRest; name != from.end(); ++name) result += "../";
    for (auto name = toRest; name != to.end(); ++name) result.append(*name).append("/");
    return normalizePath(result);
}

std::string_view folderOf(std::string_view path) {
    const std::size_t slash = path.find_last_of(slashes);
    return slash == std::string_view::npos ? "" : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.find_last_of(slashes) + 1);
}

std::string extensionOf(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    return toLower(name.substr(std::min(name.rfind('.'), name.size())));
}

std::string stemOf(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    return std::string(name.substr(0, name.size() - extensionOf(name).size()));
}

std::string percentDecode(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned code = 0;
        const char* digits = uri.data() + i + 1;
        const bool isCode =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        path += isCode ? static_cast<char>(code) : uri[i];
        if (isCode) i += 2;
    }
    return toUtf8(path);
}

std::filesystem::path toNativePath(std::string_view utf8) {
    std::u8string text(utf8.begin(), utf8.end());
#ifdef _WIN32
    // The folder of C:/a.fbx is spelled C:, which to Windows is the current folder of that drive.
    if (text.size() == 2 && text[1] == ':') text += '/';
#endif
    return text;
}

std::string fromNativePath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace s3d::detail
