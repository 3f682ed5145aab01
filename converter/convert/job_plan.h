#pragma once

#include "convert/arguments.h"

namespace s3d::convert {

struct PlannedJob {
    detail::Job job;
    std::shared_ptr<const Settings> settings{};
    std::string refusal{};  ///< Why the job must not run; empty if it may.
};

struct Plan {
    std::vector<PlannedJob> jobs;  ///< One for each input file, in the order given; those of a folder are sorted.
    /// Files of an input folder that are skipped, because converting another file there would write them.
    std::vector<std::string> earlierOutputs;
};

/// @throws CLI::ValidationError if the arguments do not fit together.
[[nodiscard]] Plan planJobs(const Arguments& arguments);

}  // namespace s3d::convert
