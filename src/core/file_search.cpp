#include "core/file_search.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"

namespace s3d::detail {
namespace {

/// The path with each component spelled as its folder lists it, which after unpacking an archive may be in GBK. From
/// the first component that its folder lacks, the rest of the path is left as it is.
std::string spellAsListed(const FileSource& source, const std::string& path) {
    std::string spelled = path.substr(0, path.find_first_not_of('/'));
    const auto comparable = [](std::string_view name) { return toLower(toUtf8(name)); };
    for (const std::string_view name : splitPath(path)) {
        std::vector<std::string> names = source.list(spelled);
        std::ranges::sort(names);  // So that every system picks the same of two names that differ only in case.
        auto match = std::ranges::find(names, name);
        if (match == names.end()) match = std::ranges::find(names, comparable(name), comparable);
        if (match == names.end() && !names.empty() && name != ".." && !name.ends_with(':')) {
            return joinPath(spelled, std::string_view(name.data(), path.data() + path.size()));
        }
        spelled = joinPath(spelled, match == names.end() ? name : *match);
    }
    return spelled;
}

/// The common upper- and lower-case variants of a path, to try on a source that cannot list folders.
std::vector<std::string> usualSpellings(const std::string& path) {
    const std::string_view name = fileNameOf(path);
    const std::string folder = path.substr(0, path.size() - name.size());
    const std::string extension = extensionOf(name);
    const std::string stem(name.substr(0, name.size() - extension.size()));
    const std::string capitalized = toUpper(stem.substr(0, 1)) + toLower(stem).erase(0, 1);

    std::vector<std::string> spellings;
    for (const std::string& start : {folder, toLower(folder)}) {
        for (const std::string& middle : {stem, toLower(stem), capitalized, toUpper(stem)}) {
            for (const std::string& end : {extension, toUpper(extension)}) {
                std::string spelling = fmt::format("{}{}{}", start, middle, end);
                if (std::ranges::count(spellings, spelling) == 0) spellings.push_back(std::move(spelling));
            }
        }
    }
    return spellings;
}

FileSearch openFirst(const FileSource& source, std::span<const std::string> folders,
                     const std::vector<std::string>& paths) {
    FileSearch search;
    for (const std::string& folder : folders) {
        for (const std::string& path : paths) {
            std::string candidate = joinPath(folder, path);
            if (std::ranges::count(search.tried, candidate) == 0) search.tried.push_back(std::move(candidate));
        }
    }
    const auto opens = [&](const std::string& path) {
        search.file = source.open(path);
        if (search.file) search.path = path;
        return search.file != nullptr;
    };
    const auto opensInAnotherCase = [&](const std::string& path) {
        return opens(spellAsListed(source, path)) || std::ranges::any_of(usualSpellings(path), opens);
    };
    if (!std::ranges::any_of(search.tried, opens)) (void)std::ranges::any_of(search.tried, opensInAnotherCase);
    return search;
}

}  // namespace

std::string FileSearch::describeTried() const {
    std::string text = "looked for ";
    for (std::size_t i = 0; i < tried.size(); ++i) text += (i == 0 ? "" : ", ") + quote(tried[i]);
    return text;
}

FileSearch findFile(const FileSource& source, std::span<const std::string> folders, std::string_view path) {
    return openFirst(source, folders, {std::string(path)});
}

FileSearch findReferencedFile(const FileSource& source, std::span<const std::string> folders, std::string_view stored) {
    constexpr std::size_t longestPath = 1024;
    constexpr std::size_t mostNamesKept = 3;
    const std::string path = normalizePath(stored);
    std::vector<std::string> paths;
    // A file must not make its reader contact a network share.
    if (!path.starts_with("//") && path.size() <= longestPath) paths.push_back(path);

    const std::vector<std::string_view> names = splitPath(path);
    for (std::size_t kept = std::min(names.size(), mostNamesKept); kept > 0; --kept) {
        const std::string_view first = names[names.size() - kept];
        const std::string tail = path.substr(static_cast<std::size_t>(first.data() - path.data()));
        if (first != ".." && !isAbsolutePath(tail) && tail.size() <= longestPath) paths.push_back(tail);
    }
    return openFirst(source, folders, paths);
}

FileSearch ReferenceFinder::find(const FileSource& source, std::span<const std::string> folders,
                                 std::string_view stored, const std::string& owner) {
    constexpr std::size_t mostSlowSearches = 1000;
    if (slowSearches_ == mostSlowSearches) {
        throw Error(ErrorCode::LimitExceeded, {.file = owner},
                    fmt::format("{} is not looked for: {} files before it were missing or misspelled", quote(stored),
                                mostSlowSearches));
    }
    FileSearch search = findReferencedFile(source, folders, stored);
    if (std::ranges::count(search.tried, search.path) == 0 || !search.file) ++slowSearches_;
    return search;
}

}  // namespace s3d::detail
