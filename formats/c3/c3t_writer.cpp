#include "formats/c3/c3_vocabulary.h"
#include "formats/c3/c3_writing.h"
#include "formats/model/node_transforms.h"
#include "formats/text/json_writer.h"

namespace s3d::detail {
namespace {

class C3tWriter {
public:
    explicit C3tWriter(const ModelData& model) : model_(model), children_(childLists(model.nodes)) {}

    std::string run() {
        json_.object(nullptr, [this] {
            json_.member("version", "0.7");
            json_.member("id", "");
            if (!model_.nodes.empty()) {
                json_.objects("meshes", model_.meshes, [this](const MeshData& mesh) { writeMesh(mesh); });
                json_.objects("materials", model_.materials, [this](const MaterialData& each) { writeMaterial(each); });
                json_.objects("nodes", children_.back(), [this](std::uint32_t root) { writeNode(root); });
            }
            json_.objects("animations", model_.clips, [this](const ClipData& clip) { writeClip(clip); });
            if (const std::optional morphs = storedMorphsOf(model_))
                json_.object("morphs", [&] { writeMorphs(*morphs); });
        });
        return json_.text() + '\n';
    }

private:
    static constexpr std::size_t indicesPerLine = 24;

    void writeMesh(const MeshData& mesh) {
        json_.objects("attributes", mesh.attributes, [this](Attribute attribute) {
            json_.member("size", componentCount(attribute));
            json_.member("type", "GL_FLOAT");
            json_.member("attribute", c3NameOf(attribute));
        });
        json_.key("vertices").numbers(storedVerticesOf(mesh), mesh.stride());
        json_.objects("parts", mesh.parts, [&](const MeshPartData& part) {
            const AABB box = boxOf(mesh, part);
            json_.member("id", part.id);
            json_.member("type", "TRIANGLES");
            json_.key("indices").numbers(part.indices, indicesPerLine);
            json_.key("aabb").numbers(std::array{box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z});
        });
    }

    void writeMaterial(const MaterialData& material) {
        json_.member("id", material.id);
        json_.member("ambient", material.ambient);
        json_.member("diffuse", material.diffuse);
        json_.member("emissive", material.emissive);
        json_.member("opacity", material.opacity);
        json_.member("specular", material.specular);
        json_.member("shininess", material.shininess);
        json_.objectsIfAny("textures", material.textures, [this](const TextureData& texture) {
            json_.member("id", texture.id);
            json_.member("filename", texture.file);
            json_.member("type", toString(texture.usage));
            json_.member("wrapModeU", c3NameOf(texture.wrapU));
            json_.member("wrapModeV", c3NameOf(texture.wrapV));
        });
    }

    void writeNode(std::uint32_t index) {
        const NodeData& node = model_.nodes[index];
        json_.member("id", node.name);
        json_.member("skeleton", node.bone);
        json_.member("transform", node.transform);
        json_.objectsIfAny("parts", node.parts, [this](const NodePartData& part) {
            json_.member("meshpartid", model_.meshes[part.mesh].parts[part.part].id);
            json_.member("materialid", model_.materials[part.material].id);
            json_.objectsIfAny("bones", part.bones, [this](const SkinBone& bone) {
                json_.member("node", model_.nodes[bone.node].name);
                json_.member("transform", bone.inverseBind);
            });
        });
        json_.objectsIfAny("children", children_[index], [this](std::uint32_t child) { writeNode(child); });
    }

    void writeClip(const ClipData& clip) {
        json_.member("id", clip.name);
        json_.member("length", static_cast<float>(clip.duration));
        json_.objects("bones", clip.tracks, [&](const TrackData& track) {
            json_.member("boneId", track.node);
            json_.objects("keyframes", storedKeysOf(track, clip.duration), [this](const StoredKey& key) {
                json_.member("keytime", key.time);
                if (key.rotation) json_.member("rotation", *key.rotation);
                if (key.scale) json_.member("scale", *key.scale);
                if (key.translation) json_.member("translation", *key.translation);
            });
        });
    }

    void writeMorphs(const StoredMorphs& morphs) {
        json_.member("version", morphSectionVersion);
        json_.objects("targets", model_.morphTargets, [this](const MorphTargetData& target) {
            json_.member("name", target.name);
            json_.member("mesh", target.mesh);
            json_.member("weight", target.weight);
        });
        json_.objects("shapes", morphs.shapes, [this](const auto& entry) {
            const auto& [mesh, shape] = entry;
            json_.member("mesh", mesh);
            json_.member("target", shape.target);
            json_.key("vertices").numbers(shape.vertices, indicesPerLine);
            json_.key("positions").numbers(shape.positions, 3);
            if (!shape.normals.empty()) json_.key("normals").numbers(shape.normals, 3);
        });
        json_.objects("tracks", morphs.tracks, [this](const StoredMorphs::Track& stored) {
            json_.member("clip", stored.clip);
            json_.member("name", stored.track.name);
            json_.member("mesh", stored.track.mesh);
            json_.key("keytimes").numbers(stored.track.weight.times);
            json_.key("weights").numbers(stored.track.weight.values);
        });
    }

    const ModelData& model_;
    std::vector<std::vector<std::uint32_t>> children_;
    IndentedJsonWriter json_;
};

}  // namespace

std::string writeC3t(const ModelData& model) {
    return C3tWriter(model).run();
}

}  // namespace s3d::detail
