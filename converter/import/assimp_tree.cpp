#include <algorithm>
#include <unordered_map>

#include <assimp/scene.h>

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "formats/model/unique_names.h"
#include "import/collada_file.h"
#include "import/source_tree.h"
#include "passes/clip_edit.h"

namespace s3d::detail {
namespace {

using NodesByName = std::unordered_map<std::string, std::uint32_t>;

glm::vec3 valueOf(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z};
}

glm::quat valueOf(const aiQuatKey& key) {
    return {key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z};
}

template <typename Key, typename Value>
Channel<Value> channelOf(const Key* keys, unsigned count, double ticksPerSecond, Value rest) {
    if (count == 0) return {.times = {0}, .values = {rest}};
    Channel<Value> channel;
    for (const Key& key : std::span(keys, count)) {
        channel.times.push_back(static_cast<float>(key.mTime / ticksPerSecond));
        channel.values.push_back(valueOf(key));
    }
    return channel;
}

void startAtZero(ClipData& clip) {
    auto start = static_cast<float>(clip.duration);
    for (const TrackData& track : clip.tracks) {
        forEachChannel(track, [&](const auto& channel) {
            if (channel.times.size() > 1) start = std::min(start, channel.times.front());
        });
    }
    if (!(static_cast<double>(start) < clip.duration)) return;
    clip.duration -= static_cast<double>(start);
    for (TrackData& track : clip.tracks) {
        forEachChannel(track, [start](auto& channel) {
            for (float& time : channel.times) time -= start;
        });
    }
}

ClipData convertClip(const aiAnimation& animation, const NodesByName& nodesByName, const ModelData& model) {
    constexpr double assimpDefaultRate = 25;
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : assimpDefaultRate;
    ClipData clip{.name = fromAssimp(animation.mName), .duration = std::max(animation.mDuration / rate, 0.0)};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const auto found = nodesByName.find(fromAssimp(channel->mNodeName));
        if (found == nodesByName.end()) continue;
        const NodeData& node = model.nodes[found->second];
        const Trs rest = Trs::of(node.transform);
        clip.tracks.push_back({node.name,
                               channelOf(channel->mPositionKeys, channel->mNumPositionKeys, rate, rest.translation),
                               channelOf(channel->mRotationKeys, channel->mNumRotationKeys, rate, rest.rotation),
                               channelOf(channel->mScalingKeys, channel->mNumScalingKeys, rate, rest.scale)});
    }
    return clip;
}

void addClips(const aiScene& scene, const ColladaFile& collada, const NodesByName& nodesByName, ModelData& model) {
    std::map<std::string, ColladaFile::Clip> stated = collada.clips;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        ClipData& clip = model.clips.emplace_back(convertClip(*animation, nodesByName, model));
        // Assimp 5.2 may put the name of the first clip before that of each animation.
        if (clip.name.starts_with("@clip0_")) clip.name.erase(0, clip.name.find('_') + 1);
        const auto entry = stated.extract(clip.name);
        if (entry) clip.name = entry.mapped().name;
        if (entry && entry.mapped().end > entry.mapped().start) {
            cutClip(clip, entry.mapped().start, entry.mapped().end);
        } else {
            startAtZero(clip);
        }
    }
    for (const auto& [key, clip] : stated)
        warnOfLoss(model, fmt::format("the clip {} is empty, or Assimp has joined it to another", quote(clip.name)));
}

void addNodes(const aiNode& node, std::uint32_t parent, const Limits& limits, SourceTree& tree, ModelData& model) {
    const std::uint32_t index = addImportedNode(
        {.name = fromAssimp(node.mName), .parent = parent, .transform = fromAssimp(node.mTransformation)}, limits,
        model);
    if (node.mNumMeshes > 0) tree.sources.push_back({.node = index, .assimp = &node, .findBone = {}});
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        addNodes(*child, index, limits, tree, model);
}

/// Marks the bones, and returns the node that each name stands for in skins and channels. Where a mesh node shares its
/// name with another node, the other node is meant.
NodesByName markBones(const aiScene& scene, const SourceTree& tree, std::vector<NodeData>& nodes) {
    for (NodeData& node : nodes) node.bone = true;
    for (const MeshSource& source : tree.sources) nodes[source.node].bone = false;
    NodesByName nodesByName = indexNodesByName(nodes);
    for (NodeData& node : nodes) node.bone = false;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
            const auto found = nodesByName.find(fromAssimp(bone->mName));
            if (found != nodesByName.end()) nodes[found->second].bone = true;
        }
    }
    return nodesByName;
}

/// Assimp converts a COLLADA file to metres by scaling its root. This undoes that, and records the file's unit instead.
void restoreColladaUnit(ModelData& model) {
    glm::mat4& root = model.nodes.front().transform;
    const float unit = glm::length(glm::vec3(root[0]));
    if (!(unit > 0)) return;
    model.metersPerUnit = static_cast<double>(unit);
    root = glm::mat4(glm::mat3(1 / unit)) * root;
}

}  // namespace

SourceTree readAssimpTree(const aiScene& scene, const ColladaFile& collada, const Limits& limits, ModelData& model) {
    SourceTree tree{.linearColors = collada.linearColors};
    const std::string extension = extensionOf(model.file);
    model.version = extension.substr(1);
    addNodes(*scene.mRootNode, noIndex, limits, tree, model);
    if (extension == ".dae") restoreColladaUnit(model);

    const auto nodesByName = std::make_shared<const NodesByName>(markBones(scene, tree, model.nodes));
    for (NodeData& node : model.nodes) {
        if (const auto name = collada.namesById.find(node.name); name != collada.namesById.end())
            node.name = name->second;
    }
    makeNodeNamesUnique(model);
    std::optional<std::uint32_t> plain;
    for (MeshSource& source : tree.sources) {
        if (collada.idsWithoutMaterial.contains(fromAssimp(source.assimp->mName))) {
            if (!plain) plain = static_cast<std::uint32_t>(model.materials.size());
            model.materials.resize(*plain + 1);
            source.findSurface = [index = *plain](const aiMesh& /*mesh*/) { return MeshSurface{index, {0, 1, 2, 3}}; };
        }
        source.findBone = [nodesByName](const aiBone& bone) -> std::optional<SkinBone> {
            const auto found = nodesByName->find(fromAssimp(bone.mName));
            if (found == nodesByName->end()) return std::nullopt;
            return SkinBone{found->second, fromAssimp(bone.mOffsetMatrix)};
        };
    }
    addClips(scene, collada, *nodesByName, model);
    return tree;
}

}  // namespace s3d::detail
