#pragma once

#include <map>

#include "convert/arguments.h"

namespace s3d::convert {

/// Gives each input its settings: those of its options file, with the command line's on top.
class SettingsFinder {
public:
    /// The arguments must outlive the finder.
    explicit SettingsFinder(const Arguments& arguments) : arguments_(arguments) {}

    /// @throws CLI::ValidationError, naming file and line, for a mistake in an options file.
    [[nodiscard]] std::shared_ptr<const Settings> settingsFor(const std::string& input);

private:
    struct Line {
        std::size_t number;
        std::string pattern;  ///< The pattern of the line's section; empty before the first section.
        std::string options;
    };

    [[nodiscard]] const std::string& optionsFileAbove(const std::string& folder);
    [[nodiscard]] const std::vector<Line>& linesOf(const std::string& file);
    static void apply(const std::string& file, const Line& line, Settings& settings);

    const Arguments& arguments_;
    std::map<std::string, std::string> filesByFolder_;
    std::map<std::string, std::vector<Line>> linesByFile_;
    /// Keyed by the options file and by those of its lines that apply.
    std::map<std::pair<std::string, std::vector<const Line*>>, std::shared_ptr<const Settings>> merged_;
};

}  // namespace s3d::convert
