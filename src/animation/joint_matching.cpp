#include "animation/joint_matching.h"

#include <set>

#include "animation/humanoid.h"
#include "core/diagnostics.h"
#include "formats/model/node_names.h"

namespace s3d::detail {
namespace {

/// Overwrites entries of `joints` as the user's name map says. Returns, for each name, whether the map has an entry for
/// it.
std::vector<bool> applyJointNames(const ModelData& model, std::span<const std::string_view> names,
                                  const std::map<std::string, std::string>& map, std::span<std::uint32_t> joints) {
    std::vector<bool> isMapped(names.size());
    for (std::size_t i = 0; i < names.size() && !map.empty(); ++i) {
        auto entry = map.find(std::string(names[i]));
        if (entry == map.end()) entry = map.find(std::string(withoutNamespace(names[i])));
        if (entry == map.end()) continue;
        isMapped[i] = true;
        const std::uint32_t joint = matchJoints(model, std::array{std::string_view(entry->second)})[0];
        if (joint == noIndex && !entry->second.empty()) {
            const Error unknown = unknownNameError(model.file, "joint", entry->second, model.nodes, &NodeData::name);
            throw Error(unknown.code(), unknown.location(),
                        fmt::format("{} cannot be paired: {}", quote(names[i]), unknown.cause()));
        }
        std::ranges::replace(joints, joint, noIndex);
        joints[i] = joint;
    }
    return isMapped;
}

void pairHumanoidBones(const ModelData& model, std::span<const std::string_view> names,
                       const std::vector<bool>& isMapped, std::span<std::uint32_t> joints) {
    const std::set<std::uint32_t> taken(joints.begin(), joints.end());
    std::map<HumanoidBone, std::uint32_t> free;
    // Bones are preferred, because meshes are often named after the limbs that they show. The node of a skinned mesh
    // moves nothing, and is never taken.
    const auto rankOf = [](const NodeData& node) {
        return node.bone ? 0 : node.parts.empty() ? 1 : node.parts[0].bones.empty() ? 2 : 3;
    };
    for (const int rank : {0, 1, 2}) {
        for (std::uint32_t joint = 0; joint < model.nodes.size(); ++joint) {
            if (rankOf(model.nodes[joint]) != rank) continue;
            const HumanoidBone bone = humanoidBoneOf(model.nodes[joint].name);
            if (bone.part != BodyPart::Unknown) free.try_emplace(bone, taken.contains(joint) ? noIndex : joint);
        }
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (joints[i] != noIndex || isMapped[i]) continue;
        if (const auto entry = free.extract(humanoidBoneOf(names[i]))) joints[i] = entry.mapped();
    }
}

}  // namespace

std::vector<std::uint32_t> matchJoints(const ModelData& model, std::span<const std::string_view> names) {
    const std::unordered_map exact = indexNodesByName(model.nodes);
    std::vector<std::uint32_t> joints(names.size(), noIndex);
    std::vector<bool> taken(model.nodes.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto found = exact.find(std::string(names[i])); found != exact.end()) {
            joints[i] = found->second;
            taken[found->second] = true;
        }
    }

    std::unordered_map<std::string_view, std::uint32_t> free;
    for (const bool bones : {true, false}) {
        for (std::uint32_t joint = 0; joint < model.nodes.size(); ++joint) {
            const std::string_view bare = withoutNamespace(model.nodes[joint].name);
            if (!taken[joint] && model.nodes[joint].bone == bones && !bare.empty()) free.try_emplace(bare, joint);
        }
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (joints[i] != noIndex) continue;
        if (const auto entry = free.extract(withoutNamespace(names[i]))) joints[i] = entry.mapped();
    }
    return joints;
}

RigPairing pairRigs(const ModelData& model, const ModelData& other, const ClipData& clip, const BindOptions& options) {
    // Tracks are listed first, then bones, then other nodes, so that a mesh does not take the joint that has its name.
    std::vector<std::string_view> names;
    std::unordered_map<std::string_view, std::size_t> places;
    const auto list = [&](std::string_view name) {
        if (places.try_emplace(name, names.size()).second) names.push_back(name);
    };
    for (const TrackData& track : clip.tracks) list(track.node);
    for (const bool bones : {true, false}) {
        for (const NodeData& node : other.nodes) {
            if (options.retarget && node.bone == bones) list(node.name);
        }
    }
    std::vector<std::uint32_t> joints = matchJoints(model, names);
    const std::vector<bool> isMapped =
        applyJointNames(model, names, {options.jointNames.begin(), options.jointNames.end()}, joints);
    if (options.retarget) pairHumanoidBones(model, names, isMapped, joints);

    RigPairing pairing{.ofNodes = std::vector(other.nodes.size(), noIndex), .ofTracks = {}};
    pairing.mapped = std::ranges::count(isMapped, true) > 0;
    for (const TrackData& track : clip.tracks) pairing.ofTracks.push_back(joints[places.at(track.node)]);
    for (const auto& [name, node] : indexNodesByName(other.nodes)) {
        if (const auto place = places.find(name); place != places.end()) pairing.ofNodes[node] = joints[place->second];
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (joints[i] != noIndex && withoutNamespace(names[i]) != withoutNamespace(model.nodes[joints[i]].name))
            ++pairing.renamed;
    }
    return pairing;
}

Error noMatchError(const ModelData& model, const ModelData& other, std::string_view what,
                   std::span<const std::string_view> names) {
    std::vector<std::string_view> own;
    for (const bool bones : {true, false}) {
        for (const NodeData& node : model.nodes) {
            if (node.bone == bones) own.push_back(node.name);
        }
    }
    const auto listed = [](const auto& list) { return list.empty() ? "none" : listNames(list); };
    return {ErrorCode::NotFound,
            {.file = other.file},
            fmt::format("{} shares no joint with {}: it names {}, and the model has {}", what, model.file,
                        listed(names), listed(own))};
}

}  // namespace s3d::detail
