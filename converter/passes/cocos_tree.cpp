#include <algorithm>

#include "formats/c3/c3_vocabulary.h"
#include "formats/model/mirrors.h"
#include "formats/model/node_transforms.h"
#include "passes/format_fits.h"
#include "passes/mesh_edit.h"
#include "passes/parts.h"

// cocos2d-x treats bones as an ordinary scene graph does, but goes wrong with meshes on bones, and with all nodes that
// are not bones. These passes arrange the tree so that no such fault shows.
namespace s3d::detail {
namespace {

/// Moves a node's parts to a new child, and returns the child.
NodeData& addHolder(Draft& draft, std::size_t owner) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    nodes.push_back({.name = draft.nodeNames.take(nodes[owner].name + holderSuffix),
                     .parent = static_cast<std::uint32_t>(owner),
                     .bone = nodes[owner].bone,
                     .parts = std::exchange(nodes[owner].parts, {})});
    return nodes.back();
}

/// Moves each mirror from a transform into the vertices. cocos2d-x culls back faces without regard to mirrors, so it
/// would show the inside.
void unmirrorRigidParts(Draft& draft) {
    const std::vector<glm::mat4> worlds = worldTransforms(draft.model.nodes);
    std::map<std::uint32_t, std::uint32_t> mirroredMeshes;
    std::set<std::string> names;
    for (std::size_t i = 0; i < worlds.size(); ++i) {
        if (draft.model.nodes[i].parts.empty() || !isMirror(worlds[i])) continue;
        names.insert(draft.model.nodes[i].name);
        NodeData& holder = addHolder(draft, i);
        holder.transform = mirrorInX();
        for (NodePartData& part : holder.parts) {
            const auto [mirrored, isNew] = mirroredMeshes.try_emplace(part.mesh);
            if (isNew) {
                mirrored->second = draft.addMesh(draft.model.meshes[part.mesh]);
                transformMesh(draft.model.meshes.back(), mirrorInX());
            }
            part.mesh = mirrored->second;
        }
    }
    draft.note("Moved a mirror into the vertices", names);
}

/// Marks as bones the trees that need it. In cocos2d-x a whole tree is bones or none of it is, and only bones animate
/// correctly or hold shear or a zero scale.
void markSkeletons(Draft& draft, const std::set<std::string>& tracked) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    draft.forEachPart([&nodes](const NodeData& /*node*/, const NodePartData& part) {
        for (const SkinBone& bone : part.bones) nodes[bone.node].bone = true;
    });
    std::set<std::string> promoted;
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        const bool flat = glm::determinant(glm::dmat3(node->transform)) == 0;
        if (!node->bone && !node->parts.empty() && tracked.contains(node->name)) promoted.insert(node->name);
        node->bone = node->bone || tracked.contains(node->name) || flat || hasShear(node->transform);
        if (node->bone && node->parent != noIndex) nodes[node->parent].bone = true;
    }
    for (NodeData& node : nodes) {
        if (node.parent != noIndex) node.bone = nodes[node.parent].bone;
    }
    draft.note("Made animated meshes bones", promoted);
}

/// In cocos2d-x a mesh on a bone gets the bone's transform twice, so such meshes move to a child with an identity
/// transform.
void holdPartsOfBones(Draft& draft, const std::set<std::string>& tracked) {
    for (std::size_t i = 0, count = draft.model.nodes.size(); i < count; ++i) {
        const NodeData& node = draft.model.nodes[i];
        if (node.bone && !node.parts.empty() && (node.transform != glm::mat4(1) || tracked.contains(node.name)))
            addHolder(draft, i);
    }
}

/// In cocos2d-x an only child with parts loses its ancestors' transforms, and gives its own to the whole model. An
/// empty sibling prevents that.
void addSiblings(Draft& draft) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    for (std::vector<std::uint32_t>& siblings : childLists(nodes)) {
        std::erase_if(siblings, [&nodes](std::uint32_t node) { return nodes[node].bone; });
        if (siblings.size() != 1) continue;
        const NodeData& only = nodes[siblings.front()];
        if (only.parts.empty() || (only.parent == noIndex && only.transform == glm::mat4(1))) continue;
        nodes.push_back({.name = draft.nodeNames.take(only.name + "@sibling"), .parent = only.parent});
    }
}

}  // namespace

void arrangeNodesForCocos(Draft& draft) {
    liftSkins(draft);
    unmirrorRigidParts(draft);
    const std::set<std::string> tracked = trackedNames(draft.model);
    markSkeletons(draft, tracked);
    holdPartsOfBones(draft, tracked);
    addSiblings(draft);
}

}  // namespace s3d::detail
