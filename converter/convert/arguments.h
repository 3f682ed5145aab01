#pragma once

#include "cli/command_line.h"
#include "convert/conversion.h"

namespace s3d::convert {

/// The command line of s3d-convert.
struct Arguments {
    std::vector<std::string> paths;
    std::optional<std::string> outputFolder;
    std::string format;  ///< "c3b", "glb", ...; empty if it was not given.
    bool binary = false;
    bool text = false;
    bool verbose = false;
    bool strict = false;
    std::string depfile;
    std::size_t parallelJobs = 0;  ///< 0 for one a core.
    unsigned timeout = 120;
    detail::ConversionOptions conversion;

    void addTo(CLI::App& app);
};

}  // namespace s3d::convert
