#pragma once

#include "convert/arguments.h"

namespace s3d::convert {

struct PlannedJob {
    detail::Job job;
    std::string refusal{};  ///< If it is not empty, why the job must not run.
};

/// One job for each input file, in the order given; those of a folder are sorted.
/// @throws CLI::ValidationError if the arguments do not fit together.
[[nodiscard]] std::vector<PlannedJob> planJobs(const Arguments& arguments);

}  // namespace s3d::convert
