#include "formats/gltf/gltf_morphs.h"

#include <set>

#include "formats/model/channel_sampling.h"
#include "formats/text/json.h"

namespace s3d::detail {

GltfMorphs::GltfMorphs(const ModelData& model, const NodeData& node) : all_(model.morphTargets) {
    std::set<std::uint32_t> targets;
    for (const NodePartData& part : node.parts) {
        for (const MorphOffset& offset : model.meshes[part.mesh].morphOffsets) targets.insert(offset.target);
    }
    // A target that moves nothing is kept too, since a game may still set it by name.
    for (std::uint32_t i = 0; !node.parts.empty() && i < all_.size(); ++i) {
        if (all_[i].mesh == node.name) targets.insert(i);
    }
    targets_.assign(targets.begin(), targets.end());
}

void GltfMorphs::writeWeightsAndExtras(const std::string& extras, GltfJson& json) const {
    if (targets_.empty()) {
        json.extras(extras);
        return;
    }
    const JsonDocument others(extras.empty() ? "{}" : extras, "extras", {});
    json.array("weights", targets_, [&](std::uint32_t target) { json.value(all_[target].weight); });
    json.object("extras", [&] {
        json.array("targetNames", targets_, [&](std::uint32_t target) { json.value(all_[target].name); });
        for (const JsonValue member : others.root().isObject() ? others.root().members() : std::vector<JsonValue>()) {
            if (member.key() != "targetNames") json.key(member.key().c_str()).raw(member.json());
        }
    });
}

void GltfMorphs::writeTargets(const MeshData& mesh, GltfBuffer& buffer, CompactJsonWriter& json) const {
    const std::vector<MorphShape> shapes = morphShapesOf(mesh);
    const MorphShape none;
    json.objectsIfAny("targets", targets_, [&](std::uint32_t target) {
        const auto found = std::ranges::lower_bound(shapes, target, {}, &MorphShape::target);
        const MorphShape& shape = found != shapes.end() && found->target == target ? *found : none;
        json.member("POSITION", buffer.addSparse(mesh.vertexCount(), shape.vertices, shape.positions));
        if (!shape.normals.empty() && mesh.offsetOf(Attribute::Normal))
            json.member("NORMAL", buffer.addSparse(mesh.vertexCount(), shape.vertices, shape.normals));
    });
}

Channel<float> GltfMorphs::weightsIn(const MorphBinding& clip) const {
    if (clip.channels.empty()) return {};
    std::set<float> times;
    for (const std::uint32_t target : targets_) {
        if (const Channel<float>* keys = clip.channels[target]) times.insert(keys->times.begin(), keys->times.end());
    }
    Channel<float> weights{.times = {times.begin(), times.end()}};
    for (const float time : times) {
        for (const std::uint32_t target : targets_) {
            const Channel<float>* keys = clip.channels[target];
            weights.values.push_back(keys == nullptr ? all_[target].weight : sampleChannel(*keys, time));
        }
    }
    return weights;
}

}  // namespace s3d::detail
