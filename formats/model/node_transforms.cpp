#include "formats/model/node_transforms.h"

#include "core/axes.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/node_names.h"

namespace s3d::detail {

Trs Trs::of(const glm::mat4& matrix) {
    const glm::dmat3 axes(matrix);
    const glm::dmat3 rotation = nearestRotation(axes);
    return {.translation = matrix[3],
            .rotation = glm::quat(glm::normalize(glm::quat_cast(rotation))),
            .scale = glm::vec3(glm::dot(axes[0], rotation[0]), glm::dot(axes[1], rotation[1]),
                               glm::dot(axes[2], rotation[2]))};
}

Trs Trs::at(const TrackData& track, float time) {
    return {sampleChannel(track.translation, time), sampleChannel(track.rotation, time),
            sampleChannel(track.scale, time)};
}

TrackData Trs::toConstantTrack(std::string node) const {
    return {std::move(node), {{0}, {translation}}, {{0}, {rotation}}, {{0}, {scale}}};
}

bool hasShear(const glm::mat4& matrix) {
    const glm::mat4 rebuilt = Trs::of(matrix).matrix();
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        return glm::distance(glm::vec3(rebuilt[axis]), glm::vec3(matrix[axis])) >
               1e-3f * glm::length(glm::vec3(matrix[axis]));
    });
}

bool isMirror(const glm::mat4& matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0;
}

std::vector<const TrackData*> tracksByNode(std::span<const NodeData> nodes, const ClipData& clip) {
    const auto indices = indexNodesByName(nodes);
    std::vector<const TrackData*> tracks(nodes.size());
    for (const TrackData& track : clip.tracks) {
        if (const auto node = indices.find(track.node); node != indices.end()) tracks[node->second] = &track;
    }
    return tracks;
}

std::vector<glm::mat4> worldTransforms(std::span<const NodeData> nodes, std::span<const TrackData* const> tracks,
                                       float time) {
    std::vector<glm::mat4> worlds(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const bool tracked = i < tracks.size() && tracks[i] != nullptr;
        const glm::mat4 local =
            tracked ? Trs::at(*tracks[i], time).matrix() : Affine::fromMatrix(nodes[i].transform).toMatrix();
        worlds[i] = nodes[i].parent == noIndex ? local : worlds[nodes[i].parent] * local;
    }
    return worlds;
}

std::vector<bool> shownNodes(std::span<const NodeData> nodes) {
    std::vector<bool> shown(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        shown[i] = nodes[i].visible && (nodes[i].parent == noIndex || shown[nodes[i].parent]);
    return shown;
}

std::vector<std::vector<std::uint32_t>> childLists(std::span<const NodeData> nodes) {
    std::vector<std::vector<std::uint32_t>> lists(nodes.size() + 1);
    for (std::uint32_t i = 0; i < nodes.size(); ++i) {
        lists[nodes[i].parent == noIndex ? nodes.size() : nodes[i].parent].push_back(i);
    }
    return lists;
}

void insertRoot(std::vector<NodeData>& nodes, std::string name) {
    for (NodeData& node : nodes) {
        node.parent = node.parent == noIndex ? 0 : node.parent + 1;
        for (NodePartData& part : node.parts) {
            for (SkinBone& bone : part.bones) bone.node += bone.node == noIndex ? 0 : 1;
        }
    }
    nodes.insert(nodes.begin(), {.name = std::move(name)});
}

}  // namespace s3d::detail
