#include "convert/options_file.h"

#include <CLI/CLI.hpp>

#include "cli/command_line.h"
#include "cli/reporting.h"
#include "convert/text_lines.h"
#include "core/path.h"
#include "passes/wildcards.h"

namespace s3d::convert {
namespace {

CLI::ValidationError errorInLine(const std::string& file, std::size_t line, std::string cause) {
    return CLI::ValidationError(cli::printable(Error(ErrorCode::Malformed, {file, {}, line}, std::move(cause)).what()));
}

/// A pattern without a slash is matched against the file's name, in any folder.
bool sectionCovers(std::string_view pattern, std::string_view path) {
    return pattern.empty() ||
           detail::matchesWildcards(pattern.find('/') == std::string_view::npos ? detail::fileNameOf(path) : path,
                                    pattern);
}

/// The pattern in a section's heading. "props/" stands for everything below that folder.
std::string patternOfSection(std::string_view heading) {
    const std::string_view inner = trimmed(heading.substr(1, heading.size() - 2));
    return detail::normalizePath(inner) + (inner.ends_with('/') || inner.ends_with('\\') ? "/*" : "");
}

}  // namespace

std::shared_ptr<const Settings> SettingsFinder::settingsFor(const std::string& input) {
    const std::string path = detail::absolutePath(input);
    const std::string file = arguments_.optionsFile ? detail::absolutePath(*arguments_.optionsFile)
                                                    : optionsFileAbove(std::string(detail::folderOf(path)));
    std::vector<const Line*> lines;
    for (const Line& line : linesOf(file)) {
        if (sectionCovers(line.pattern, detail::relativePath(detail::folderOf(file), path))) lines.push_back(&line);
    }
    std::shared_ptr<const Settings>& known = merged_[{file, lines}];
    if (!known) {
        Settings settings{.optionsFile = file};
        for (const Line* line : lines) apply(file, *line, settings);
        known = std::make_shared<const Settings>(arguments_.appliedTo(std::move(settings)));
    }
    return known;
}

const std::string& SettingsFinder::optionsFileAbove(const std::string& folder) {
    const auto [entry, isNew] = filesByFolder_.try_emplace(folder);
    if (!isNew) return entry->second;
    const std::string candidate = detail::joinPath(folder, optionsFileName);
    const std::string parent(detail::folderOf(folder));
    if (detail::existsOnDisk(candidate)) {
        entry->second = candidate;
    } else if (!parent.empty() && parent != folder) {
        entry->second = optionsFileAbove(parent);
    }
    return entry->second;
}

const std::vector<SettingsFinder::Line>& SettingsFinder::linesOf(const std::string& file) {
    const auto [entry, isNew] = linesByFile_.try_emplace(file);
    if (!isNew || file.empty()) return entry->second;
    std::string pattern;
    for (const auto& [number, text] : readTextLines(file)) {
        if (text.starts_with('[')) {
            pattern = text.ends_with(']') ? patternOfSection(text) : "";
            if (pattern.empty()) throw errorInLine(file, number, "expected a pattern in brackets, such as [props/*]");
            continue;
        }
        // A mistake is reported even in a section that no file of this run falls under.
        Settings unused;
        apply(file, entry->second.emplace_back(Line{number, pattern, text}), unused);
    }
    return entry->second;
}

void SettingsFinder::apply(const std::string& file, const Line& line, Settings& settings) try {
    CLI::App app;
    cli::allowRootedPaths(app);
    app.set_help_flag();
    app.allow_extras();
    settings.addTo(app, std::string(detail::folderOf(file)));
    app.parse(line.options);
    if (!app.remaining().empty()) {
        throw CLI::ValidationError(detail::quote(app.remaining().front()) + " is not an option that a file can give");
    }
    settings.noteGiven(app);
} catch (const CLI::Error& error) {
    throw errorInLine(file, line.number, error.what());
}

}  // namespace s3d::convert
