#include <sprite3d/import/convert_model.h>

#include "convert/conversion.h"
#include "core/path.h"
#include "formats/model/validator.h"

namespace s3d {
namespace {

ConvertReport convertTo(std::string_view output, std::string_view input, std::optional<ModelData> model,
                        const ConvertOptions& options) {
    if (!detail::isOutputExtension(detail::extensionOf(output))) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(output)},
                    "the name must end in .c3b, .c3t, .glb, .gltf or .obj");
    }
    const detail::Job job{std::string(input), {std::string(output)}};
    detail::ConversionOptions all{
        .cocos = {.stock = options.stock}, .texturePaths = options.texturePaths, .limits = options.limits};
    for (const std::string& file : options.clipFiles) all.addedClips.push_back({file, "", ""});
    detail::Conversion conversion(job, all, std::move(model));
    conversion.convert();
    return {conversion.write(), conversion.draft().changes, conversion.draft().model.warnings};
}

}  // namespace

ConvertReport convertModel(std::string_view input, std::string_view output, const ConvertOptions& options) {
    return convertTo(output, input, std::nullopt, options);
}

ConvertReport writeModel(ModelData model, std::string_view output, const ConvertOptions& options) {
    // Messages need a label, and a bare name leaves texture paths relative to the working folder.
    if (model.file.empty()) model.file = detail::fileNameOf(output);
    detail::checkAgain(model.warnings, [&] { detail::validateModel(model, options.limits); });
    return convertTo(output, "", std::move(model), options);
}

}  // namespace s3d
