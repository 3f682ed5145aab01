#pragma once

#include "convert/settings.h"

namespace s3d::convert {

/// The command line of s3d-convert.
struct Arguments {
    std::span<const char* const> commandLine;  ///< The arguments as `main` got them.

    std::vector<std::string> paths{};
    std::optional<std::string> outputFolder{};
    std::optional<std::string> optionsFile{};
    std::string depfile{};
    std::string report{};
    bool force = false;
    bool noRecord = false;
    bool verbose = false;
    std::size_t parallelJobs = 0;  ///< 0 for one job on each core.
    unsigned timeout = 120;
    Settings settings{};  ///< The command line's own settings, without those of an options file.

    void addTo(CLI::App& app);
    /// Returns `base`, the settings of an options file, overridden by those of the command line.
    [[nodiscard]] Settings appliedTo(Settings base) const;
};

}  // namespace s3d::convert
