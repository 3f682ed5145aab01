#include "import/source_tree.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/c3/c3_vocabulary.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {

std::uint32_t addImportedNode(NodeData node, const Limits& limits, ModelData& model) {
    std::size_t depth = 1;
    for (std::uint32_t above = node.parent; above != noIndex; above = model.nodes[above].parent) ++depth;
    const Location location{.file = model.file};
    if (depth > limits.depth) throw limitError(location, "depth of the node tree", depth, "depth", limits.depth);
    if (model.nodes.size() >= limits.nodes)
        throw limitError(location, "nodes", limits.nodes + 1, "nodes", limits.nodes);
    model.nodes.push_back(std::move(node));
    return static_cast<std::uint32_t>(model.nodes.size() - 1);
}

std::uint32_t addImportedMorphTarget(const std::string& name, float weight, std::uint32_t node, UniqueNames& names,
                                     const Limits& limits, ModelData& model) {
    if (model.morphTargets.size() >= limits.nodes)
        throw limitError({.file = model.file}, "morph targets", limits.nodes + 1, "nodes", limits.nodes);
    const std::string& holder = model.nodes[node].name;
    model.morphTargets.push_back({names.take(name), holder.substr(0, holder.find(holderSuffix)), weight});
    return static_cast<std::uint32_t>(model.morphTargets.size() - 1);
}

std::vector<unsigned> orderUvSets(MaterialData& material, std::size_t count) {
    std::vector<unsigned> order;
    const auto indexOf = [&](unsigned set) {
        const auto index = static_cast<std::uint32_t>(std::ranges::find(order, set) - order.begin());
        if (set >= count || index == uvAttributes.size()) return 0U;
        if (index == order.size()) order.push_back(set);
        return index;
    };
    const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
    indexOf(diffuse != nullptr && diffuse->uvSet < count ? diffuse->uvSet : 0);
    for (TextureData& texture : material.textures) texture.uvSet = indexOf(texture.uvSet);
    for (unsigned set = 0; set < count; ++set) indexOf(set);
    return order;
}

void warnOfLoss(ModelData& model, std::string message) {
    if (std::ranges::count(model.warnings, message, &Warning::message) > 0) return;
    addWarning(model.warnings, WarningCode::Unsupported, {.file = model.file}, std::move(message));
}

glm::mat4 fromAssimp(const aiMatrix4x4& matrix) {
    const aiMatrix4x4& m = matrix;
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

std::string fromAssimp(const aiString& text) {
    return toUtf8(text.C_Str());
}

}  // namespace s3d::detail
