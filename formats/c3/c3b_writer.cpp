#include "formats/c3/c3_vocabulary.h"
#include "formats/c3/c3_writing.h"
#include "formats/model/byte_writer.h"
#include "formats/model/node_transforms.h"

namespace s3d::detail {
namespace {

class C3bWriter {
public:
    explicit C3bWriter(const ModelData& model) : model_(model), children_(childLists(model.nodes)) {}

    std::string run() {
        if (!model_.meshes.empty()) {
            startSection("mesh", C3bSection::Meshes);
            out_.writeEach(model_.meshes, [this](const MeshData& mesh) { writeMesh(mesh); });
        }
        if (!model_.materials.empty()) {
            startSection(model_.materials[0].id + "material", C3bSection::Materials);
            out_.writeEach(model_.materials, [this](const MaterialData& material) { writeMaterial(material); });
        }
        if (!model_.nodes.empty()) {
            startSection(model_.nodes[0].name + "node", C3bSection::Nodes);
            writeNodes(children_.back());
        }
        for (const ClipData& clip : model_.clips) {
            startSection(clip.name + "animation", C3bSection::Clips);
            writeClip(clip);
        }
        if (const std::optional morphs = storedMorphsOf(model_)) {
            startSection("morphs", C3bSection::Morphs);
            writeMorphs(*morphs);
        }
        return header(header(0).size()) + out_.bytes;
    }

private:
    struct Section {
        std::string id;
        C3bSection type;
        std::size_t start;  // The offset from the end of the header.
    };

    void startSection(std::string id, C3bSection type) {
        sections_.push_back({std::move(id), type, out_.bytes.size()});
    }

    /// The reference table lists the sections in file order, so that cocos2d-x takes the first clip as its default.
    [[nodiscard]] std::string header(std::size_t ownSize) const {
        ByteWriter header;
        header.write('C', '3', 'B', '\0', '\0', C3Version::KeptTransforms);
        header.writeEach(sections_, [&](const Section& section) {
            header.writeString(section.id);
            header.write(static_cast<std::uint32_t>(section.type));
            header.writeCount(ownSize + section.start);
        });
        return header.bytes;
    }

    void writeIndices(const std::vector<std::uint32_t>& indices) {
        out_.writeEach(indices, [this](std::uint32_t index) { out_.write(static_cast<std::uint16_t>(index)); });
    }

    void writeMesh(const MeshData& mesh) {
        out_.writeEach(mesh.attributes, [this](Attribute attribute) {
            out_.writeCount(componentCount(attribute));
            out_.writeString("GL_FLOAT");
            out_.writeString(c3NameOf(attribute));
        });
        out_.writeArray(storedVerticesOf(mesh));
        out_.writeEach(mesh.parts, [&](const MeshPartData& part) {
            out_.writeString(part.id);
            writeIndices(part.indices);
            const AABB box = boxOf(mesh, part);
            out_.write(box.min, box.max);
        });
    }

    void writeMaterial(const MaterialData& material) {
        out_.writeString(material.id);
        out_.write(material.diffuse, material.ambient, material.emissive, material.opacity, material.specular,
                   material.shininess);
        out_.writeEach(material.textures, [this](const TextureData& texture) {
            out_.writeString(texture.id);
            out_.writeString(texture.file);
            out_.write(glm::vec2(0), glm::vec2(1));
            for (const std::string_view word :
                 {toString(texture.usage), c3NameOf(texture.wrapU), c3NameOf(texture.wrapV)}) {
                out_.writeString(word);
            }
        });
    }

    void writeNodes(const std::vector<std::uint32_t>& siblings) {
        out_.writeEach(siblings, [this](std::uint32_t index) {
            const NodeData& node = model_.nodes[index];
            out_.writeString(node.name);
            out_.write(static_cast<std::uint8_t>(node.bone), node.transform);
            out_.writeEach(node.parts, [this](const NodePartData& part) { writePart(part); });
            writeNodes(children_[index]);
        });
    }

    void writePart(const NodePartData& part) {
        out_.writeString(model_.meshes[part.mesh].parts[part.part].id);
        out_.writeString(model_.materials[part.material].id);
        out_.writeEach(part.bones, [this](const SkinBone& bone) {
            out_.writeString(model_.nodes[bone.node].name);
            out_.write(bone.inverseBind);
        });
        out_.writeCount(0);  // Texture indices by UV set, which cocos2d-x skips.
    }

    void writeClip(const ClipData& clip) {
        out_.writeString(clip.name);
        out_.write(static_cast<float>(clip.duration));
        out_.writeEach(clip.tracks, [&](const TrackData& track) {
            out_.writeString(track.node);
            out_.writeEach(storedKeysOf(track, clip.duration), [this](const StoredKey& key) {
                const int mask = (key.rotation ? 1 : 0) + (key.scale ? 2 : 0) + (key.translation ? 4 : 0);
                out_.write(key.time, static_cast<std::uint8_t>(mask));
                if (key.rotation) out_.write(*key.rotation);
                if (key.scale) out_.write(*key.scale);
                if (key.translation) out_.write(*key.translation);
            });
        });
    }

    void writeMorphs(const StoredMorphs& morphs) {
        out_.write(morphSectionVersion);
        out_.writeEach(model_.morphTargets, [this](const MorphTargetData& target) {
            out_.writeString(target.name);
            out_.writeString(target.mesh);
            out_.write(target.weight);
        });
        out_.writeEach(morphs.shapes, [this](const auto& entry) {
            const auto& [mesh, shape] = entry;
            out_.write(mesh, shape.target);
            writeIndices(shape.vertices);
            out_.writeArray(shape.positions);
            out_.writeArray(shape.normals);
        });
        out_.writeEach(morphs.tracks, [this](const StoredMorphs::Track& stored) {
            out_.writeString(stored.clip);
            out_.writeString(stored.track.name);
            out_.writeString(stored.track.mesh);
            out_.writeArray(stored.track.weight.times);
            out_.writeArray(stored.track.weight.values);
        });
    }

    const ModelData& model_;
    std::vector<std::vector<std::uint32_t>> children_;
    std::vector<Section> sections_;
    ByteWriter out_;
};

}  // namespace

std::string writeC3b(const ModelData& model) {
    return C3bWriter(model).run();
}

}  // namespace s3d::detail
