#include "passes/hidden_meshes.h"

#include "formats/model/node_transforms.h"

namespace s3d::detail {

void showHiddenMeshes(Draft& draft) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    const std::vector<bool> shown = shownNodes(nodes);
    std::set<std::string> hidden;
    std::set<std::string> keyed;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        NodeData& node = nodes[i];
        node.visible = true;
        if (node.parts.empty()) continue;
        if (node.name.ends_with(visibilitySuffix)) {
            keyed.insert(node.name);
            node.transform = glm::mat4(1);
        }
        if (!shown[i] || keyed.contains(node.name)) hidden.insert(node.name.substr(0, node.name.rfind('@')));
    }
    for (ClipData& clip : draft.model.clips)
        std::erase_if(clip.tracks, [&keyed](const TrackData& track) { return keyed.contains(track.node); });
    if (hidden.empty()) return;
    draft.warn(fmt::format("the output cannot hide a mesh, and always shows {}; give --drop-hidden to keep them hidden",
                           listNames(hidden)));
}

std::set<std::string> dropHiddenMeshes(ModelData& model) {
    std::vector<NodeData>& nodes = model.nodes;
    const std::vector<bool> shown = shownNodes(nodes);
    std::set<std::string> dropped;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (shown[i] || nodes[i].parts.empty()) continue;
        nodes[i].parts.clear();
        dropped.insert(nodes[i].name);
    }
    return dropped;
}

}  // namespace s3d::detail
