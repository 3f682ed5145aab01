#include "formats/model/garbled_names.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"

namespace s3d::detail {

void warnOfGarbledNames(ModelData& model) {
    std::vector<std::string_view> names;
    names.reserve(model.nodes.size());
    for (const NodeData& node : model.nodes) names.emplace_back(node.name);
    for (const ClipData& clip : model.clips) names.emplace_back(clip.name);
    for (const MorphTargetData& target : model.morphTargets) names.emplace_back(target.name);
    for (const MaterialData& material : model.materials) {
        names.emplace_back(material.id);
        for (const TextureData& texture : material.textures) names.emplace_back(texture.file);
    }
    const auto garbled = std::ranges::find_if(names, isGbkReadAsLatin1);
    if (garbled == names.end()) return;
    addWarning(model.warnings, WarningCode::Unsupported, {.file = model.file},
               fmt::format("names such as {} seem to be in GBK, which this system cannot convert, and are read as "
                           "Latin-1; s3d-convert on a desktop writes them as UTF-8",
                           quote(*garbled)));
}

}  // namespace s3d::detail
