#include "files/saving.h"

#include <fmt/format.h>

#include "convert/conversion.h"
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

std::string exportModel(const Order& order, const std::string& output) {
    const auto endsSo = [&output](const char* extension) { return output.ends_with(extension); };
    if (std::ranges::none_of(exportExtensions, endsSo))
        throw Error(ErrorCode::Unsupported, {.file = output}, "the name must end in .c3b, .c3t, .glb, .gltf or .obj");

    const detail::Job job{order.path, {output}};
    detail::ConversionOptions options;
    for (const std::string& file : order.clipFiles) options.addedClips.push_back({file, "", ""});
    detail::Conversion conversion(job, options);
    conversion.convert();
    conversion.write();

    std::string report = "Exported " + output;
    for (const std::string& change : conversion.draft().changes) report += "\n" + change;
    for (const Warning& warning : conversion.draft().model.warnings) report += "\nWarning: " + warning.message;
    return report;
}

}  // namespace s3d::viewer
