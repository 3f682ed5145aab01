#include "formats/gltf/read_gltf.h"

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/c3/c3_vocabulary.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/read_animations.h"
#include "formats/gltf/read_cameras_and_lights.h"
#include "formats/gltf/read_meshes.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/mirrors.h"
#include "formats/model/unique_names.h"
#include "formats/model/validator.h"

namespace s3d::detail {
namespace {

Trs restPoseOf(JsonValue node) {
    if (node.find("matrix")) return Trs::of(valueOr(node, "matrix", glm::mat4(1)));
    const glm::vec4 rotation = valueOr(node, "rotation", glm::vec4(0, 0, 0, 1));
    return {valueOr(node, "translation", glm::vec3(0)),
            glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z)),
            valueOr(node, "scale", glm::vec3(1))};
}

/// Builds the node tree of one scene, and has the other readers fill it.
class SceneReader {
public:
    explicit SceneReader(GltfFile& file)
        : file_(file),
          model_(file.model()),
          limits_(file.options().limits),
          data_(file),
          meshReader_(file, data_, source_),
          records_(file.list("nodes")),
          meshes_(file.list("meshes")),
          skins_(file.list("skins")),
          cameras_(file.list("cameras")),
          lights_(extensionIn(file.root(), gltf_extension::lights), "lights"),
          nodes_(records_.size()) {}

    void run() {
        for (const JsonValue camera : cameras_) model_.cameras.push_back(readGltfCamera(camera, file_));
        for (const JsonValue light : lights_) model_.lights.push_back(readGltfLight(light, file_));
        findParents();
        addScene();
        addJoints();
        names_ = makeNodeNamesUnique(model_);
        for (const std::uint32_t number : numbers_) {
            if (const std::optional mesh = records_[number].find("mesh"); mesh && nodes_[number].modelIndex < inScene_)
                addMesh(number, meshes_[*mesh]);
        }
        for (const JsonValue animation : file_.list("animations")) {
            model_.clips.push_back(readGltfAnimation(animation, records_, nodes_, file_, data_));
            source_.clips.push_back(animation.offset());
        }
        source_.locate = [this](std::size_t offset) { return file_.locate(offset); };
        validateModel(model_, limits_, source_);
        unmirrorSkins(model_, MirroredFront::Outside);
    }

private:
    [[nodiscard]] std::uint32_t nodeNumber(float number, JsonValue place) const {
        return records_.check(static_cast<double>(number), place);
    }

    void findParents() {
        parents_.assign(records_.size(), noIndex);
        for (std::uint32_t number = 0; number < records_.size(); ++number) {
            for (const float child : numbersIn(records_[number], "children")) {
                std::uint32_t& parent = parents_[nodeNumber(child, records_[number])];
                if (parent != noIndex) records_[number].fail(fmt::format("node {} has two parents", child));
                parent = number;
            }
        }
    }

    void addScene() {
        const GltfList scenes = file_.list("scenes");
        const std::optional<std::size_t> wanted = file_.options().scene;
        if (wanted) checkIndex(model_.file, "scene", *wanted, scenes.size());
        if (scenes.size() == 0) {
            // A file without scenes is a library of objects, so show all its roots.
            for (std::uint32_t number = 0; number < records_.size(); ++number) {
                if (parents_[number] == noIndex) addTree(number, noIndex, 1);
            }
        } else {
            const std::optional chosen = file_.root().find("scene");
            const std::size_t index = wanted ? *wanted : chosen ? scenes.check(*chosen) : 0;
            model_.sceneExtras = file_.extrasOf(scenes[index]);
            for (const float root : numbersIn(scenes[index], "nodes"))
                addTree(nodeNumber(root, scenes[index]), noIndex, 1);
        }
        inScene_ = model_.nodes.size();
        if (wanted) return;
        std::size_t unseen = 0;
        for (std::size_t number = 0; number < records_.size(); ++number)
            unseen += nodes_[number].modelIndex == noIndex && records_[number].find("mesh") ? 1U : 0U;
        if (unseen == 0) return;
        file_.warn(scenes.size() > 0 ? scenes[0] : file_.root(),
                   fmt::format("only one scene of {} is read, which leaves out {} with a mesh", scenes.size(),
                               counted(unseen, "node", "nodes")));
    }

    std::uint32_t appendNode(NodeData node, JsonValue record) {
        if (model_.nodes.size() >= limits_.nodes)
            throw limitError(record.location(), "nodes", limits_.nodes + 1, "nodes", limits_.nodes);
        model_.nodes.push_back(std::move(node));
        source_.nodes.push_back(record.offset());
        return static_cast<std::uint32_t>(model_.nodes.size() - 1);
    }

    void addNode(std::uint32_t number, std::uint32_t parent) {
        const JsonValue record = records_[number];
        GltfNode& read = nodes_[number];
        if (read.modelIndex != noIndex) record.fail(fmt::format("node {} has two parents", number));
        read.rest = restPoseOf(record);
        NodeData node{.name = file_.nameOf(record),
                      .parent = parent,
                      .transform = valueOr(record, "matrix", read.rest.matrix()),
                      .extras = file_.extrasOf(record)};
        if (const std::optional camera = record.find("camera")) node.camera = cameras_.check(*camera);
        if (const std::optional light = extensionIn(record, gltf_extension::lights))
            node.light = lights_.check((*light)["light"]);
        if (const std::optional visibility = extensionIn(record, gltf_extension::visibility))
            node.visible = flagOr(*visibility, "visible", true);
        read.modelIndex = appendNode(std::move(node), record);
        numbers_.push_back(number);
    }

    void addTree(std::uint32_t number, std::uint32_t parent, std::size_t depth) {
        const JsonValue record = records_[number];
        if (depth > limits_.depth)
            throw limitError(record.location(), "depth of the node tree", depth, "depth", limits_.depth);
        addNode(number, parent);
        for (const float child : numbersIn(record, "children"))
            addTree(nodeNumber(child, record), nodes_[number].modelIndex, depth + 1);
    }

    /// Some exporters leave a skeleton out of the scene that its skin is in. This adds such joints, with their
    /// ancestors.
    void addJoints() {
        std::vector<bool> used(skins_.size());
        for (std::size_t node = 0; node < inScene_; ++node) {
            if (const std::optional skin = records_[numbers_[node]].find("skin")) used[skins_.check(*skin)] = true;
        }
        for (std::size_t i = 0; i < skins_.size(); ++i) {
            for (const float joint : skins_[i]["joints"].numbers()) {
                const std::uint32_t number = nodeNumber(joint, skins_[i]);
                if (used[i]) addWithAncestors(number, 1);
                if (nodes_[number].modelIndex != noIndex) model_.nodes[nodes_[number].modelIndex].bone = true;
            }
        }
    }

    void addWithAncestors(std::uint32_t number, std::size_t depth) {
        if (nodes_[number].modelIndex != noIndex) return;
        if (depth > limits_.depth)
            throw limitError(records_[number].location(), "depth of the node tree", depth, "depth", limits_.depth);
        const std::uint32_t parent = parents_[number];
        if (parent != noIndex) addWithAncestors(parent, depth + 1);
        addNode(number, parent == noIndex ? noIndex : nodes_[parent].modelIndex);
    }

    std::span<const SkinBone> skinOf(JsonValue node) {
        const std::optional number = node.find("skin");
        if (!number) return {};
        const auto [entry, isNew] = readSkins_.try_emplace(skins_.check(*number));
        std::vector<SkinBone>& bones = entry->second;
        if (!isNew) return bones;
        const JsonValue skin = skins_[*number];
        for (const float joint : skin["joints"].numbers())
            bones.push_back({nodes_[nodeNumber(joint, skin)].modelIndex});
        if (const std::optional binds = skin.find("inverseBindMatrices")) {
            const GltfAccessor& matrices = data_.accessor(*binds, 16);
            if (matrices.count < bones.size())
                binds->fail(fmt::format("{} matrices are too few for {} joints", matrices.count, bones.size()));
            for (std::size_t i = 0; i < bones.size(); ++i)
                matrices.read(i, 1, glm::value_ptr(bones[i].inverseBind), 16);
        }
        return bones;
    }

    void addMorphTargets(JsonValue record, JsonValue mesh, GltfNode& node) {
        for (const JsonValue primitive : mesh["primitives"])
            node.targets = std::max(node.targets, primitive.listOf("targets").size());
        node.firstTarget = static_cast<std::uint32_t>(model_.morphTargets.size());
        if (node.targets == 0) return;
        if (node.firstTarget + node.targets > limits_.nodes)
            throw limitError(mesh.location(), "morph targets", node.firstTarget + node.targets, "nodes", limits_.nodes);

        const std::span<const float> weights = numbersIn(record.find("weights") ? record : mesh, "weights");
        // Target names are not in the standard, but exporters agree on `extras.targetNames`.
        const std::optional extras = mesh.find("extras");
        const std::optional list = extras && extras->isObject() ? extras->find("targetNames") : std::nullopt;
        const std::vector names = list && list->isArray() ? extras->listOf("targetNames") : std::vector<JsonValue>();
        const std::string& holder = model_.nodes[node.modelIndex].name;
        UniqueNames taken;
        for (std::size_t i = 0; i < node.targets; ++i) {
            const std::string name = i < names.size() && names[i].isString() ? names[i].string() : "";
            file_.charge(name.size() + holder.size(), 1, mesh);
            model_.morphTargets.push_back({taken.take(name.empty() ? fmt::format("target_{}", i) : name),
                                           holder.substr(0, holder.find(holderSuffix)),
                                           i < weights.size() ? weights[i] : 0});
            source_.morphTargets.push_back(mesh.offset());
        }
    }

    void addMesh(std::uint32_t number, JsonValue mesh) {
        const JsonValue record = records_[number];
        GltfNode& node = nodes_[number];
        addMorphTargets(record, mesh, node);
        std::vector<NodePartData> parts =
            meshReader_.partsOf(mesh, {node.modelIndex, skinOf(record), node.firstTarget, node.targets});
        model_.nodes[node.modelIndex].meshExtras = file_.extrasOf(mesh);
        const std::optional instancing = extensionIn(record, gltf_extension::instancing);
        if (instancing && !record.find("skin")) {
            addInstances((*instancing)["attributes"], node.modelIndex, parts);
            return;
        }
        if (instancing) file_.warn(*instancing, "a skinned mesh is drawn once, and not at each of its instances");
        model_.nodes[node.modelIndex].parts = std::move(parts);
    }

    /// Each instance becomes a child that shares the parts. The renderer draws such nodes in one call by itself.
    void addInstances(JsonValue attributes, std::uint32_t parent, const std::vector<NodePartData>& parts) {
        std::vector<Trs> instances;
        for (const JsonValue number : attributes.members()) {
            const std::string name = number.key();
            const std::size_t count = data_.countOf(number);
            if (count > limits_.nodes) throw limitError(number.location(), "instances", count, "nodes", limits_.nodes);
            if (!instances.empty() && count != instances.size())
                number.fail(fmt::format("it has {} elements, and another attribute {}", count, instances.size()));
            file_.charge(count, sizeof(Trs), number);
            instances.resize(count);
            const auto assign = [&](auto member, const auto& values) {
                for (std::size_t i = 0; i < count; ++i) instances[i].*member = normalizedKey(values[i]);
            };
            if (name == "TRANSLATION" || name == "SCALE") {
                assign(name == "SCALE" ? &Trs::scale : &Trs::translation,
                       data_.accessor(number, 3).values<glm::vec3>());
            } else if (name == "ROTATION") {
                assign(&Trs::rotation, rotationsIn(data_.accessor(number, 4)));
            } else {
                file_.warn(number, fmt::format("the instance attribute {} is left out", quote(name)));
            }
        }
        const std::string name = model_.nodes[parent].name + "_instance";
        for (const NodePartData& part : parts) {
            const std::size_t variants = part.variantMaterials.size() * sizeof(VariantMaterial);
            file_.charge(instances.size(), sizeof part + part.extras.size() + variants, attributes);
        }
        file_.charge(instances.size(), name.size(), attributes);
        for (const Trs& instance : instances)
            appendNode({.name = names_.take(name), .parent = parent, .transform = instance.matrix(), .parts = parts},
                       attributes);
    }

    GltfFile& file_;
    ModelData& model_;
    const Limits& limits_;
    SourceMap source_;
    GltfData data_;
    GltfMeshReader meshReader_;
    GltfList records_;
    GltfList meshes_;
    GltfList skins_;
    GltfList cameras_;
    GltfList lights_;
    std::vector<GltfNode> nodes_;         // Indexed by the file's node number.
    std::vector<std::uint32_t> parents_;  // Indexed by the file's node number; noIndex for a root.
    std::vector<std::uint32_t> numbers_;  // The file's number for each node of the model, except instances.
    // The count of the scene's own nodes. After them come joints outside the scene, and instances.
    std::size_t inScene_ = 0;
    std::map<std::uint32_t, std::vector<SkinBone>> readSkins_;
    UniqueNames names_;
};

}  // namespace

ModelData readGltf(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    ModelData model{.file = std::string(name), .format = ModelFormat::Gltf, .metersPerUnit = 1};
    GltfFile file(bytes, options, model);
    checkExtensions(file);
    const JsonValue asset = file.root()["asset"];
    model.copyright = toUtf8(textOr(asset, "copyright", ""));
    model.extras = file.extrasOf(file.root());
    model.assetExtras = file.extrasOf(asset);
    SceneReader(file).run();
    return model;
}

}  // namespace s3d::detail
