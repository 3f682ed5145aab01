#include "formats/c3/c3_writing.h"

#include <map>

#include "formats/model/channel_sampling.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

float fractionOf(float time, double duration) {
    return static_cast<float>(std::clamp(static_cast<double>(time) / duration, 0.0, 1.0));
}

}  // namespace

std::optional<StoredMorphs> storedMorphsOf(const ModelData& model) {
    StoredMorphs stored;
    for (std::uint32_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        for (MorphShape& shape : morphShapesOf(model.meshes[mesh])) stored.shapes.emplace_back(mesh, std::move(shape));
    }
    for (const ClipData& clip : model.clips) {
        for (MorphTrackData track : clip.morphTracks) {
            for (float& time : track.weight.times) time = fractionOf(time, clip.duration);
            stored.tracks.push_back({clip.name, std::move(track)});
        }
    }
    if (model.morphTargets.empty() && stored.tracks.empty()) return std::nullopt;
    return stored;
}

std::vector<StoredKey> storedKeysOf(const TrackData& track, double duration) {
    std::map<float, StoredKey> byTime;
    const auto add = [&](const auto& channel, auto store) {
        for (std::size_t key = 0; key < channel.times.size(); ++key) {
            const float time = fractionOf(channel.times[key], duration);
            store(byTime.try_emplace(time, StoredKey{.time = time}).first->second, channel.values[key]);
        }
    };
    add(track.rotation, [](StoredKey& key, glm::quat value) { key.rotation = componentsOf(glm::normalize(value)); });
    add(track.scale, [](StoredKey& key, glm::vec3 value) { key.scale = value; });
    add(track.translation, [](StoredKey& key, glm::vec3 value) { key.translation = value; });

    std::vector<StoredKey> keys;
    keys.reserve(byTime.size());
    for (const auto& [time, key] : byTime) keys.push_back(key);
    return keys;
}

std::vector<float> storedVerticesOf(const MeshData& mesh) {
    MeshData flipped{.attributes = mesh.attributes, .vertices = mesh.vertices};
    flipV(flipped);
    return std::move(flipped.vertices);
}

AABB boxOf(const MeshData& mesh, const MeshPartData& part) {
    AABB box;
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    for (const std::uint32_t vertex : part.indices) box.expand(positions[vertex]);
    return box;
}

std::string_view c3NameOf(Wrap wrap) {
    return wrap == Wrap::Clamp ? "CLAMP" : "REPEAT";
}

}  // namespace s3d::detail
