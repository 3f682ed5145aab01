#include "formats/model/garbled_names.h"

#include "formats/text/gbk_warning.h"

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
    warnOfGbkAsLatin1(names, model.file, model.warnings);
}

}  // namespace s3d::detail
