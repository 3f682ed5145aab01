#include "files/saving.h"

#include <fmt/format.h>

#include "paths.h"

namespace s3d::viewer {

std::string freeName(const std::string& after, const std::string& extension) {
    const std::string stem = after.empty() ? "s3d-view" : utf8(native(after).stem());
    std::string name = stem + extension;
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(native(name), ignored); ++copy)
        name = fmt::format("{}-{}{}", stem, copy, extension);
    return utf8(std::filesystem::absolute(native(name), ignored));
}

std::string exportModel(const std::string& input, const std::string& output, const ConvertOptions& options) {
    const ConvertReport done = convertModel(input, output, options);
    std::string report = "Exported " + output;
    for (const std::string& change : done.changes) report += "\n" + change;
    for (const Warning& warning : done.warnings) report += "\nWarning: " + warning.message;
    return report;
}

}  // namespace s3d::viewer
