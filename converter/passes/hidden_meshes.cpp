#include "passes/hidden_meshes.h"

#include "formats/model/node_transforms.h"

namespace s3d::detail {
namespace {

/// Adds a node with the rest transform and the tracks of `original`, and returns its index.
std::uint32_t copyNode(Draft& draft, std::uint32_t original, const std::string& name, std::uint32_t parent) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    nodes.push_back({.name = draft.nodeNames.take(name),
                     .parent = parent,
                     .transform = nodes[original].transform,
                     .bone = nodes[original].bone});
    for (ClipData& clip : draft.model.clips) {
        const auto track = std::ranges::find(clip.tracks, nodes[original].name, &TrackData::node);
        if (track == clip.tracks.end()) continue;
        TrackData copy = *track;
        copy.node = nodes.back().name;
        clip.tracks.push_back(std::move(copy));
    }
    return static_cast<std::uint32_t>(nodes.size() - 1);
}

/// Binds the skins of `holder` to copies of their bones and of those bones' ancestors.
void giveOwnBones(Draft& draft, std::uint32_t holder, const std::string& meshName) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    std::map<std::uint32_t, std::uint32_t> copies;  // Keyed by the original, so parents come first.
    for (const NodePartData& part : nodes[holder].parts) {
        for (const SkinBone& bone : part.bones) {
            for (std::uint32_t node = bone.node; node != noIndex; node = nodes[node].parent) copies[node] = noIndex;
        }
    }
    const std::uint32_t root = copyNode(draft, holder, meshName + "@bones", noIndex);
    for (auto& [original, copy] : copies) {
        const std::uint32_t parent = nodes[original].parent;
        copy = copyNode(draft, original, nodes[original].name + "@" + meshName,
                        parent == noIndex ? root : copies.at(parent));
    }
    for (NodePartData& part : nodes[holder].parts) {
        part.skinSpace = noIndex;
        for (SkinBone& bone : part.bones) bone.node = copies.at(bone.node);
    }
}

}  // namespace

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
            for (NodePartData& part : node.parts) part.skinSpace = noIndex;
        }
        if (!shown[i] || keyed.contains(node.name)) hidden.insert(node.name.substr(0, node.name.rfind('@')));
    }
    for (ClipData& clip : draft.model.clips)
        std::erase_if(clip.tracks, [&keyed](const TrackData& track) { return keyed.contains(track.node); });
    if (hidden.empty()) return;
    draft.warn(fmt::format("the output cannot hide a mesh, and always shows {}; give --drop-hidden to keep them hidden",
                           listNames(hidden)));
}

void hideSkinsThroughBones(Draft& draft) {
    const auto hasSkinSpace = [](const NodePartData& part) { return part.skinSpace != noIndex; };
    std::set<std::string> meshNames;
    for (std::size_t i = 0, count = draft.model.nodes.size(); i < count; ++i) {
        const NodeData& holder = draft.model.nodes[i];
        if (!holder.name.ends_with(visibilitySuffix) || std::ranges::none_of(holder.parts, hasSkinSpace)) continue;
        const std::string meshName = holder.name.substr(0, holder.name.rfind('@'));
        meshNames.insert(meshName);
        giveOwnBones(draft, static_cast<std::uint32_t>(i), meshName);
    }
    draft.note("Gave skins with keyed visibility a copy of their bones, BONE@MESH", meshNames);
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
