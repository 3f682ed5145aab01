#include "import/gltf/gltf_tree.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "formats/model/node_transforms.h"
#include "passes/key_edit.h"
#include "passes/names.h"

namespace s3d::detail {
namespace {

template <typename Value>
Value valueAt(const float* numbers) {
    if constexpr (std::is_same_v<Value, glm::quat>) {
        return {numbers[3], numbers[0], numbers[1], numbers[2]};
    } else if constexpr (std::is_same_v<Value, float>) {
        return *numbers;
    } else {
        return glm::make_vec3(numbers);
    }
}

std::span<const float> numbersOf(JsonValue object, std::string_view key) {
    const std::optional member = object.find(key);
    return member ? member->numbers() : std::span<const float>();
}

std::string textOf(JsonValue object, std::string_view key) {
    const std::optional member = object.find(key);
    return member ? member->string() : "";
}

/// As stored where it can be, since taking the matrix apart again would move a negative scale to X.
Trs restOf(JsonValue node) {
    if (const std::optional matrix = node.find("matrix")) return Trs::of(glm::make_mat4(matrix->numbers(16).data()));
    Trs rest;
    if (const std::optional value = node.find("translation"))
        rest.translation = valueAt<glm::vec3>(value->numbers(3).data());
    if (const std::optional value = node.find("rotation"))
        rest.rotation = glm::normalize(valueAt<glm::quat>(value->numbers(4).data()));
    if (const std::optional value = node.find("scale")) rest.scale = valueAt<glm::vec3>(value->numbers(3).data());
    return rest;
}

/// Each time has three values: the incoming tangent, the value and the outgoing tangent.
template <typename Value>
Channel<Value> bakeSpline(const Channel<Value>& spline) {
    constexpr float keysPerSecond = 60;
    constexpr float mostSteps = 256;
    Channel<Value> baked{.times = {spline.times[0]}, .values = {normalizedKey(spline.values[1])}};
    for (std::size_t key = 1; key < spline.times.size(); ++key) {
        const float span = spline.times[key] - spline.times[key - 1];
        const int steps =
            span > 0 ? static_cast<int>(std::clamp(std::round(span * keysPerSecond), 1.0f, mostSteps)) : 1;
        const Value* values = &spline.values[3 * key];
        for (int step = 1; step <= steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            const float s = 1 - t;
            baked.times.push_back(spline.times[key] - s * span);
            baked.values.push_back(normalizedKey(values[-2] * (s * s * (1 + 2 * t)) + values[-1] * (span * t * s * s) +
                                                 values[1] * (t * t * (1 + 2 * s)) + values[0] * (-span * t * t * s)));
        }
    }
    return baked;
}

/// A sampler of morph weights has `count` channels, whose values take turns.
template <typename Value>
std::vector<Channel<Value>> readChannels(const GltfFile& file, JsonValue sampler, std::size_t count = 1) {
    constexpr std::size_t components = std::is_same_v<Value, glm::quat> ? 4 : std::is_same_v<Value, float> ? 1 : 3;
    const std::string interpolation = textOf(sampler, "interpolation");
    const bool isSpline = interpolation == "CUBICSPLINE";
    const std::vector<float> times = file.readFloats(sampler["input"], 1);
    const std::vector<float> numbers = file.readFloats(sampler["output"], components);
    const std::size_t values = numbers.size() / components;
    if (values != times.size() * count * (isSpline ? 3 : 1))
        sampler.fail(fmt::format("a sampler has {} times and {} values", times.size(), values));

    std::vector<Channel<Value>> channels(
        count,
        {.times = times, .interpolation = interpolation == "STEP" ? Interpolation::Step : Interpolation::Linear});
    for (std::size_t i = 0; i < values; ++i)
        channels[i % count].values.push_back(valueAt<Value>(&numbers[i * components]));
    if (isSpline) std::ranges::transform(channels, channels.begin(), bakeSpline<Value>);
    return channels;
}

/// Assimp has added each target to a copy of the mesh.
std::vector<MorphOffset> morphOffsetsOf(const aiMesh& mesh, std::uint32_t firstTarget, std::uint32_t targets) {
    const auto change = [](const aiVector3D* from, const aiVector3D* to, unsigned vertex) {
        const aiVector3D difference = from == nullptr || to == nullptr ? aiVector3D() : to[vertex] - from[vertex];
        return glm::vec3(difference.x, difference.y, difference.z);
    };
    std::vector<MorphOffset> offsets;
    for (std::uint32_t i = 0; i < std::min(targets, mesh.mNumAnimMeshes); ++i) {
        const aiAnimMesh& shape = *mesh.mAnimMeshes[i];
        for (unsigned vertex = 0; vertex < std::min(mesh.mNumVertices, shape.mNumVertices); ++vertex) {
            const MorphOffset offset{vertex, firstTarget + i, change(mesh.mVertices, shape.mVertices, vertex),
                                     change(mesh.mNormals, shape.mNormals, vertex)};
            if (offset.position != glm::vec3(0) || offset.normal != glm::vec3(0)) offsets.push_back(offset);
        }
    }
    return offsets;
}

}  // namespace

GltfTree::GltfTree(const GltfFile& file, const Limits& limits, ModelData& model) : file_(file), model_(model) {
    const JsonValue root = file.root();
    model.version = root["asset"]["version"].string();
    model.metersPerUnit = 1;
    if (!root.listOf("scenes").empty()) {
        const std::optional chosen = root.find("scene");
        const JsonValue scene = file.element("scenes", chosen ? chosen->number() : 0, root);
        for (const float number : numbersOf(scene, "nodes")) addNode(number, scene, noIndex, limits);
    }
    for (const JsonValue skin : root.listOf("skins")) {
        for (const float joint : numbersOf(skin, "joints")) {
            if (const std::uint32_t node = find(static_cast<double>(joint)); node != noIndex)
                model.nodes[node].bone = true;
        }
    }
    makeNodeNamesUnique(model);
    for (std::uint32_t node = 0; node < records_.size(); ++node) addMorphTargets(node, limits);
    for (const JsonValue animation : root.listOf("animations")) model.clips.push_back(readClip(animation, limits));
}

void GltfTree::addNode(float number, JsonValue place, std::uint32_t parent, const Limits& limits) {
    const JsonValue record = file_.element("nodes", static_cast<double>(number), place);
    const std::optional matrix = record.find("matrix");
    const std::uint32_t node =
        addImportedNode({.name = textOf(record, "name"),
                         .parent = parent,
                         .transform = matrix ? glm::make_mat4(matrix->numbers(16).data()) : restOf(record).matrix()},
                        limits, model_);
    if (!nodesByNumber_.try_emplace(static_cast<double>(number), node).second)
        place.fail(fmt::format("node {} has two parents", number));
    records_.push_back(record);
    for (const float child : numbersOf(record, "children")) addNode(child, record, node, limits);
}

void GltfTree::addMorphTargets(std::uint32_t node, const Limits& limits) {
    if (const std::optional number = records_[node].find("mesh")) {
        const JsonValue mesh = file_.element("meshes", *number);
        const std::size_t count = mesh["primitives"].front().listOf("targets").size();
        const std::span weights = numbersOf(records_[node].find("weights") ? records_[node] : mesh, "weights");
        // Not a part of the standard, but what every exporter writes.
        const std::optional extras = mesh.find("extras");
        const std::vector names =
            count > 0 && extras && extras->isObject() ? extras->listOf("targetNames") : std::vector<JsonValue>();
        UniqueNames taken;
        for (std::size_t i = 0; i < count; ++i) {
            const std::string name = i < names.size() ? names[i].string() : "";
            addImportedMorphTarget(name.empty() ? fmt::format("target_{}", i) : name,
                                   i < weights.size() ? weights[i] : 0, node, taken, limits, model_);
        }
    }
    firstMorphTargets_.push_back(static_cast<std::uint32_t>(model_.morphTargets.size()));
}

void GltfTree::readWeights(JsonValue sampler, std::uint32_t node, ClipData& clip) const {
    std::uint32_t index = firstMorphTargets_[node];
    if (index == firstMorphTargets_[node + 1]) return;
    for (Channel<float>& channel : readChannels<float>(file_, sampler, firstMorphTargets_[node + 1] - index)) {
        const MorphTargetData& target = model_.morphTargets[index++];
        clip.morphTracks.push_back({target.name, target.mesh, std::move(channel)});
    }
}

std::uint32_t GltfTree::find(double number) const {
    const auto found = nodesByNumber_.find(number);
    return found == nodesByNumber_.end() ? noIndex : found->second;
}

ClipData GltfTree::readClip(JsonValue animation, const Limits& limits) const {
    ClipData clip{.name = textOf(animation, "name")};
    const std::vector<JsonValue> samplers = animation.listOf("samplers");
    std::map<std::uint32_t, TrackData> tracks;
    for (const JsonValue channel : animation.listOf("channels")) {
        const double number = channel["sampler"].number();
        if (!(number >= 0 && number < static_cast<double>(samplers.size()))) channel.fail("its sampler does not exist");
        const JsonValue sampler = samplers[static_cast<std::size_t>(number)];
        clip.duration = std::max(clip.duration, static_cast<double>(file_.readFloats(sampler["input"], 1).back()));

        const std::optional target = channel["target"].find("node");
        const std::uint32_t node = target ? find(target->number()) : noIndex;
        const std::string path = channel["target"]["path"].string();
        if (node != noIndex && path == "weights") readWeights(sampler, node, clip);
        if (node == noIndex || (path != "translation" && path != "rotation" && path != "scale")) continue;
        const Trs rest = restOf(records_[node]);
        TrackData& track = tracks.try_emplace(node, rest.heldAs(model_.nodes[node].name)).first->second;
        if (path == "translation") track.translation = readChannels<glm::vec3>(file_, sampler).front();
        if (path == "rotation") track.rotation = readChannels<glm::quat>(file_, sampler).front();
        if (path == "scale") track.scale = readChannels<glm::vec3>(file_, sampler).front();
    }
    if (clip.duration > limits.clipDuration) {
        throw limitError({.file = model_.file}, "length of " + quote(clip.name), clip.duration, "clipDuration",
                         limits.clipDuration);
    }
    for (auto& [node, track] : tracks) clip.tracks.push_back(std::move(track));
    return clip;
}

SourceTree GltfTree::pairWith(const aiScene& scene) const {
    SourceTree tree{.linearColors = true};
    const std::vector<std::vector<std::uint32_t>> children = childLists(model_.nodes);
    // Assimp adds a root of its own unless there is exactly one.
    const bool oneRoot = children.back().size() == 1;
    pair(oneRoot ? 0 : static_cast<std::uint32_t>(model_.nodes.size()), *scene.mRootNode, children, tree);
    for (MeshSource& source : tree.sources) {
        const std::uint32_t first = firstMorphTargets_[source.node];
        const std::uint32_t count = firstMorphTargets_[source.node + 1] - first;
        if (count == 0) continue;
        source.findMorphOffsets = [&scene, meshes = source.assimp->mMeshes, first, count](std::size_t place) {
            return morphOffsetsOf(*scene.mMeshes[meshes[place]], first, count);
        };
    }
    return tree;
}

void GltfTree::pair(std::uint32_t node, const aiNode& assimp, std::span<const std::vector<std::uint32_t>> children,
                    SourceTree& tree) const {
    if (children[node].size() != assimp.mNumChildren) {
        throw Error(ErrorCode::Malformed, {.file = model_.file}, "Assimp and the file disagree on the node tree");
    }
    if (node < records_.size() && assimp.mNumMeshes > 0) {
        const std::optional skin = records_[node].find("skin");
        const std::span<const float> joints =
            skin ? numbersOf(file_.element("skins", *skin), "joints") : std::span<const float>();
        const auto findBone = [this, joints](const aiBone& bone, std::size_t place) -> std::optional<SkinBone> {
            const std::uint32_t joint = place < joints.size() ? find(static_cast<double>(joints[place])) : noIndex;
            if (joint == noIndex) return std::nullopt;
            return SkinBone{joint, fromAssimp(bone.mOffsetMatrix)};
        };
        tree.sources.push_back({.node = node, .assimp = &assimp, .findBone = findBone});
    }
    for (std::size_t i = 0; i < assimp.mNumChildren; ++i) pair(children[node][i], *assimp.mChildren[i], children, tree);
}

}  // namespace s3d::detail
