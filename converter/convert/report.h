#pragma once

#include "convert/conversion.h"

// The JSON of --report.
namespace s3d::convert {

/// Each of these functions returns one element of the report's array "files".
[[nodiscard]] std::string reportConverted(const detail::Job& job, const detail::BuildRecord& record,
                                          std::span<const std::string> written, std::span<const std::string> removed);
[[nodiscard]] std::string reportUpToDate(const detail::Job& job, const detail::BuildRecord& record);
[[nodiscard]] std::string reportFailed(const detail::Job& job, std::string_view error,
                                       std::span<const Warning> warnings);

struct Tally {
    std::size_t converted = 0;
    std::size_t upToDate = 0;
    std::size_t failed = 0;
};

/// @throws Error if `path` holds a file that is not an earlier report, or cannot be written.
void writeReport(const std::string& path, const Tally& tally, std::span<const std::string> files);
/// Throws Error if `path` holds a file that is not an earlier report. Called first, so that a long run does not fail at
/// its end.
void checkReportPath(const std::string& path);

}  // namespace s3d::convert
