#pragma once

#include "convert/arguments.h"

namespace s3d::convert {

struct PlannedJob {
    detail::Job job;
    std::shared_ptr<const Settings> settings{};
    std::string refusal{};  ///< If it is not empty, why the job must not run.
};

struct Plan {
    std::vector<PlannedJob> jobs;  ///< One for each input file, in the order given; those of a folder are sorted.
    /// Files of a folder that are in the output format, and have a namesake in another one.
    std::vector<std::string> earlierOutputs;
};

/// @throws CLI::ValidationError if the arguments do not fit together.
[[nodiscard]] Plan planJobs(const Arguments& arguments);

}  // namespace s3d::convert
