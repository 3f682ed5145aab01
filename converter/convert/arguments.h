#pragma once

#include "convert/settings.h"

namespace s3d::convert {

/// The command line of s3d-convert.
struct Arguments {
    std::span<const char* const> words;  ///< As `main` got them.

    std::vector<std::string> paths{};
    std::optional<std::string> outputFolder{};
    std::optional<std::string> optionsFile{};
    std::string depfile{};
    std::string report{};
    bool force = false;
    bool noRecord = false;
    bool verbose = false;
    std::size_t parallelJobs = 0;  ///< 0 for one a core.
    unsigned timeout = 120;
    Settings settings{};  ///< Without any options file's.

    void addTo(CLI::App& app);
    /// The settings of an options file, with those of the command line on top.
    [[nodiscard]] Settings appliedTo(Settings base) const;
};

}  // namespace s3d::convert
