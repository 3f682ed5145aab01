#include "passes/quantization.h"

#include <cmath>
#include <limits>

#include <sprite3d/core/aabb.h>

#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "passes/key_edit.h"
#include "passes/mesh_edit.h"

namespace s3d::detail {
namespace {

// The steps of the grids, as fractions of the size of the data that is rounded.
constexpr float vertexStep = 1.0f / 8192;
constexpr float keyStep = 1.0f / 32768;
constexpr float angleTolerance = 2e-4f;  // In radians.

/// Rounds to multiples of the largest power of two that is no more than `step`.
template <typename Value>
Value roundToGrid(Value value, float step) {
    if (!std::isnormal(step)) return value;
    const float grid = std::ldexp(1.0f, std::ilogb(step));
    // Adding 0 turns -0 into 0, so that equal vertices weld.
    return glm::round(value / grid) * grid + 0.0f;
}

/// The grid step of each mesh. The parts of a node share a grid, so that no cracks open between them.
std::vector<float> findPositionSteps(const ModelData& model) {
    std::vector<AABB> boxes(model.meshes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const VertexView<glm::vec3> positions(model.meshes[i], Attribute::Position);
        for (std::size_t k = 0, count = model.meshes[i].vertexCount(); k < count; ++k) boxes[i].expand(positions[k]);
    }
    std::vector<float> steps(boxes.size(), std::numeric_limits<float>::infinity());
    for (const NodeData& node : model.nodes) {
        AABB box;
        for (const NodePartData& part : node.parts) box.expand(boxes[part.mesh]);
        for (const NodePartData& part : node.parts) {
            const glm::vec3 size = box.size();
            steps[part.mesh] = std::min(steps[part.mesh], vertexStep * std::max({size.x, size.y, size.z}));
        }
    }
    return steps;
}

/// Rounds weights to multiples of 1/255 that still add up to 1.
glm::vec4 roundWeights(glm::vec4 weights) {
    const glm::vec4 exact = weights * 255.0f;
    glm::vec4 whole = glm::floor(exact);
    for (int round = 0; round < 4 && glm::dot(whole, glm::vec4(1)) < 255; ++round) {
        const glm::vec4 rest = exact - whole;
        int neediest = 0;
        for (int k = 1; k < 4; ++k) neediest = rest[k] > rest[neediest] ? k : neediest;
        ++whole[neediest];
    }
    return whole / 255.0f;
}

void quantizeMesh(MeshData& mesh, float step) {
    changeAttribute<glm::vec3>(mesh, Attribute::Position, [step](glm::vec3 point) { return roundToGrid(point, step); });
    for (const Attribute set : uvAttributes)
        changeAttribute<glm::vec2>(mesh, set, [](glm::vec2 uv) { return roundToGrid(uv, vertexStep); });
    for (MorphOffset& offset : mesh.morphOffsets) {
        offset.position = roundToGrid(offset.position, step);
        offset.normal = roundToGrid(offset.normal, 1.0f / 128);
    }
    std::erase_if(mesh.morphOffsets, [](const MorphOffset& offset) {
        return offset.position == glm::vec3(0) && offset.normal == glm::vec3(0);
    });
    if (mesh.skinned()) {
        changeAttribute<glm::vec4>(mesh, Attribute::BlendWeight, roundWeights);
        // glTF wants joint 0 where a weight is 0.
        const VertexView<glm::vec4> weights(mesh, Attribute::BlendWeight);
        changeAttribute<glm::vec4>(mesh, Attribute::BlendIndex, [&, vertex = std::size_t{0}](glm::vec4 bones) mutable {
            return bones * glm::sign(weights[vertex++]);
        });
    }
    weldVertices(mesh);
}

float toleranceOf(const Channel<glm::vec3>& channel) {
    return keyStep * largestComponent(channel.values);
}

float toleranceOf(const Channel<glm::quat>& /*channel*/) {
    return angleTolerance;
}

/// Resamples a channel at the clip's common times. That changes no value, and can cost fewer bytes than a time accessor
/// of the channel's own.
template <typename Value>
void takeCommonTimes(Channel<Value>& channel, const std::vector<float>& common) {
    constexpr std::size_t accessorInKeys = 40;
    const std::size_t own = channel.times.size();
    if (own < 2 || channel.interpolation == Interpolation::Step || common.size() > accessorInKeys + 2 * own) return;
    Channel<Value> resampled{.times = common};
    for (const float time : common) resampled.values.push_back(sampleChannel(channel, time));
    channel = std::move(resampled);
}

void quantizeClip(ClipData& clip) {
    std::set<float> times;
    for (TrackData& track : clip.tracks) {
        forEachChannel(track, [&times](auto& channel) {
            dropPredictableKeys(channel, toleranceOf(channel));
            times.insert(channel.times.begin(), channel.times.end());
        });
    }
    const std::vector common(times.begin(), times.end());
    for (TrackData& track : clip.tracks) {
        forEachChannel(track, [&common](auto& channel) { takeCommonTimes(channel, common); });
        for (Channel<glm::vec3>* channel : {&track.translation, &track.scale}) {
            const float step = toleranceOf(*channel);
            for (glm::vec3& key : channel->values) key = roundToGrid(key, step);
        }
    }
    for (MorphTrackData& track : clip.morphTracks) {
        for (float& key : track.weight.values) key = roundToGrid(key, vertexStep);
    }
}

/// Only a channel that is at rest in all clips can go, since some engines keep the last clip's value where a channel is
/// absent.
template <typename Value>
void dropChannelsAtRest(ModelData& model, Channel<Value> TrackData::* channelOf, Value Trs::* restOf) {
    const auto nodes = indexNodesByName(model.nodes);
    std::set<std::string_view> moved;
    for (const ClipData& clip : model.clips) {
        for (const TrackData& track : clip.tracks) {
            const Channel<Value>& channel = track.*channelOf;
            const Value rest = Trs::of(model.nodes[nodes.at(track.node)].transform).*restOf;
            if (channel.times.size() > 1 || keyDistance(channel.values[0], rest) > toleranceOf(channel))
                moved.insert(track.node);
        }
    }
    for (ClipData& clip : model.clips) {
        for (TrackData& track : clip.tracks) {
            if (!moved.contains(track.node)) track.*channelOf = {};
        }
    }
}

}  // namespace

void quantize(Draft& draft) {
    ModelData& model = draft.model;
    const std::vector<float> steps = findPositionSteps(model);
    for (std::size_t i = 0; i < steps.size(); ++i) quantizeMesh(model.meshes[i], steps[i]);
    for (ClipData& clip : model.clips) quantizeClip(clip);
    // Rotations are always kept, so that every track survives, and a layer that plays the clip still holds its joint.
    dropChannelsAtRest(model, &TrackData::translation, &Trs::translation);
    dropChannelsAtRest(model, &TrackData::scale, &Trs::scale);
}

}  // namespace s3d::detail
