#include "formats/gltf/gltf_writer.h"

#include <map>

#include <sprite3d/core/affine.h>

#include "formats/gltf/gltf_buffer.h"
#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/gltf_morphs.h"
#include "formats/gltf/write_cameras_and_lights.h"
#include "formats/gltf/write_materials.h"
#include "formats/model/byte_writer.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

using Use = GltfBuffer::Use;

template <typename Vector>
std::span<const float> floatsOf(const std::vector<Vector>& vectors) {
    return {reinterpret_cast<const float*>(vectors.data()), vectors.size() * sizeof(Vector) / sizeof(float)};
}

class GltfWriter {
public:
    GltfWriter(const ModelData& model, GltfPacking packing)
        : model_(model),
          children_(childLists(model.nodes)),
          nodesByName_(indexNodesByName(model.nodes)),
          buffer_(packing) {
        for (const NodeData& node : model.nodes) morphs_.emplace_back(model, node);
    }

    GltfFiles run(std::string_view binaryName) {
        std::string binary;
        json_.object(nullptr, [&] {
            json_.object("asset", [this] {
                json_.member("version", "2.0");
                json_.member("generator", "sprite3d");
                if (!model_.copyright.empty()) json_.member("copyright", model_.copyright);
                json_.extras(model_.assetExtras);
            });
            json_.member("scene", 0);
            json_.objects("scenes", std::array{children_.back()}, [this](const std::vector<std::uint32_t>& roots) {
                if (!roots.empty()) json_.key("nodes").numbers(roots);
                json_.extras(model_.sceneExtras);
            });
            json_.objectsIfAny("nodes", model_.nodes, [this](const NodeData& node) { writeNode(node); });
            json_.objectsIfAny("meshes", meshes_.items, [this](const NodeData* node) { writeMesh(*node); });
            json_.objectsIfAny("skins", skins_.items, [this](const NodePartData* part) { writeSkin(part->bones); });
            json_.objectsIfAny("animations", model_.clips, [this](const ClipData& clip) { writeClip(clip); });
            writeGltfMaterials(model_.materials, buffer_, json_);
            json_.objectsIfAny("cameras", model_.cameras, [this](const auto& each) { writeGltfCamera(each, json_); });
            binary = buffer_.finish(json_, toGltfUri(binaryName));
            writeFileExtensions();
            json_.extras(model_.extras);
            json_.declareExtensions();
        });
        return {json_.text(), std::move(binary)};
    }

private:
    void writeFileExtensions() {
        if (model_.lights.empty() && model_.materialVariants.empty()) return;
        json_.object("extensions", [this] {
            json_.extensionIf(!model_.lights.empty(), gltf_extension::lights, [this] {
                json_.objects("lights", model_.lights, [this](const LightData& each) { writeGltfLight(each, json_); });
            });
            json_.extensionIf(!model_.materialVariants.empty(), gltf_extension::variants, [this] {
                json_.objects("variants", model_.materialVariants,
                              [this](const std::string& name) { json_.member("name", name); });
            });
        });
    }

    void writeNode(const NodeData& node) {
        const Trs local = Trs::of(node.transform);
        json_.member("name", node.name);
        if (local.translation != glm::vec3(0)) json_.member("translation", local.translation);
        if (local.rotation != Trs().rotation) json_.member("rotation", componentsOf(local.rotation));
        if (local.scale != glm::vec3(1)) json_.member("scale", local.scale);
        const std::vector<std::uint32_t>& children = children_[nodesByName_.at(node.name)];
        if (!children.empty()) json_.key("children").numbers(children);
        if (node.camera != noIndex) json_.member("camera", node.camera);
        if (node.light != noIndex || !node.visible) {
            json_.object("extensions", [&] {
                json_.extensionIf(node.light != noIndex, gltf_extension::lights,
                                  [&] { json_.member("light", node.light); });
                json_.extensionIf(!node.visible, gltf_extension::visibility, [&] { json_.member("visible", false); });
            });
        }
        json_.extras(node.extras);
        if (node.parts.empty()) return;

        std::string meshKey = node.meshExtras;
        for (const NodePartData& part : node.parts) {
            meshKey += fmt::format("|{} {} {}", part.mesh, part.material, part.extras);
            meshKey += asText(std::as_bytes(std::span(part.variantMaterials)));
        }
        json_.member("mesh", meshes_.numberOf(meshKey, &node));
        const NodePartData& first = node.parts.front();
        if (!first.bones.empty())
            json_.member("skin", skins_.numberOf(asText(std::as_bytes(std::span(first.bones))), &first));
    }

    void writeMesh(const NodeData& node) {
        json_.member("name", node.name);
        const GltfMorphs& morphs = morphs_[nodesByName_.at(node.name)];
        morphs.writeWeightsAndExtras(node.meshExtras, json_);
        json_.objects("primitives", node.parts, [&](const NodePartData& part) {
            const MeshData& mesh = model_.meshes[part.mesh];
            json_.object("attributes", [&] {
                for (const Attribute attribute : mesh.attributes) writeAttribute(mesh, attribute);
            });
            json_.member("indices", buffer_.addIndices(mesh.parts[part.part].indices));
            json_.member("material", part.material);
            morphs.writeTargets(mesh, buffer_, json_);
            if (!part.variantMaterials.empty()) json_.object("extensions", [&] { writeVariants(part); });
            json_.extras(part.extras);
        });
    }

    void writeVariants(const NodePartData& part) {
        std::map<std::uint32_t, std::vector<std::uint32_t>> byMaterial;
        std::set<std::uint32_t> mapped;
        for (const auto [variant, material] : part.variantMaterials) {
            if (mapped.insert(variant).second) byMaterial[material].push_back(variant);
        }
        json_.extensionIf(true, gltf_extension::variants, [&] {
            json_.objects("mappings", byMaterial, [this](const auto& mapping) {
                json_.member("material", mapping.first);
                json_.key("variants").numbers(mapping.second);
            });
        });
    }

    template <typename Vector>
    static std::vector<Vector> valuesOf(const MeshData& mesh, Attribute attribute) {
        const VertexView<Vector> view(mesh, attribute);
        std::vector<Vector> values(mesh.vertexCount());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = view[i];
        return values;
    }

    /// glTF stores the binormal as a sign in the tangent's W, for V from the top.
    static std::vector<glm::vec4> tangentsOf(const MeshData& mesh) {
        const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
        const VertexView<glm::vec3> binormals(mesh, Attribute::Binormal);
        std::vector<glm::vec4> tangents;
        for (const glm::vec3 tangent : valuesOf<glm::vec3>(mesh, Attribute::Tangent)) {
            const std::size_t i = tangents.size();
            tangents.emplace_back(tangent, glm::dot(glm::cross(normals[i], tangent), binormals[i]) < 0 ? -1 : 1);
        }
        return tangents;
    }

    void writeAttribute(const MeshData& mesh, Attribute attribute) {
        switch (attribute) {
            case Attribute::Position:
                json_.member("POSITION",
                             buffer_.addFloats(floatsOf(valuesOf<glm::vec3>(mesh, attribute)), 3, Use::Vertices, true));
                break;
            case Attribute::Normal: {
                std::vector<glm::vec4> normals;
                for (const glm::vec3 normal : valuesOf<glm::vec3>(mesh, attribute)) normals.emplace_back(normal, 0);
                json_.member("NORMAL", buffer_.addDirections(normals, 3));
                break;
            }
            case Attribute::Tangent: json_.member("TANGENT", buffer_.addDirections(tangentsOf(mesh), 4)); break;
            case Attribute::Binormal: break;
            case Attribute::BlendWeight:
                json_.member("WEIGHTS_0", buffer_.addWeights(floatsOf(valuesOf<glm::vec4>(mesh, attribute))));
                break;
            case Attribute::Color: {
                std::vector colors = valuesOf<glm::vec4>(mesh, attribute);
                for (glm::vec4& color : colors) color = {toGltfColor(color), std::clamp(color.a, 0.0f, 1.0f)};
                json_.member("COLOR_0", buffer_.addColors(floatsOf(colors)));
                break;
            }
            case Attribute::BlendIndex: {
                std::vector<std::uint32_t> joints;
                for (const glm::uvec4 four : valuesOf<glm::vec4>(mesh, attribute)) {
                    joints.insert(joints.end(), {four.x, four.y, four.z, four.w});
                }
                json_.member("JOINTS_0", buffer_.addJoints(joints));
                break;
            }
            default:
                json_.member(
                    fmt::format("TEXCOORD_{}", std::ranges::find(uvAttributes, attribute) - uvAttributes.begin())
                        .c_str(),
                    buffer_.addUvs(floatsOf(valuesOf<glm::vec2>(mesh, attribute))));
        }
    }

    void writeSkin(const std::vector<SkinBone>& bones) {
        std::vector<std::uint32_t> joints;
        std::vector<glm::mat4> binds;
        for (const SkinBone& bone : bones) {
            joints.push_back(bone.node);
            binds.push_back(Affine::fromMatrix(bone.inverseBind).toMatrix());
        }
        json_.key("joints").numbers(joints);
        json_.member("inverseBindMatrices", buffer_.addFloats(floatsOf(binds), 16, Use::Other));
    }

    /// The accessors of times and values, and the interpolation.
    using Sampler = std::tuple<std::size_t, std::size_t, Interpolation>;

    std::size_t addValues(const std::vector<float>& keys) { return buffer_.addFloats(keys, 1, Use::Other); }
    std::size_t addValues(const std::vector<glm::vec3>& keys) {
        return buffer_.addFloats(floatsOf(keys), 3, Use::Other);
    }
    std::size_t addValues(const std::vector<glm::quat>& keys) {
        // Keep neighbouring keys in one hemisphere, because not every reader takes the shorter arc.
        std::vector<glm::vec4> rotations;
        for (const glm::quat key : keys) {
            const glm::vec4 unit = componentsOf(glm::normalize(key));
            rotations.push_back(!rotations.empty() && glm::dot(rotations.back(), unit) < 0 ? -unit : unit);
        }
        return buffer_.addRotations(rotations);
    }

    void writeClip(const ClipData& clip) {
        Numbering<Sampler, Sampler> samplers;
        const auto writeChannel = [&](std::size_t node, const char* path, const auto& channel) {
            if (channel.times.empty()) return;
            const Sampler sampler{buffer_.addFloats(channel.times, 1, Use::Other, true), addValues(channel.values),
                                  channel.interpolation};
            json_.object(nullptr, [&] {
                json_.member("sampler", samplers.numberOf(sampler, sampler));
                json_.object("target", [&] {
                    json_.member("node", node);
                    json_.member("path", path);
                });
            });
        };
        json_.member("name", clip.name);
        json_.extras(clip.extras);
        json_.array("channels", std::span(&clip, 1), [&](const ClipData& /*whole*/) {
            for (const TrackData& track : clip.tracks) {
                const std::uint32_t node = nodesByName_.at(track.node);
                writeChannel(node, "translation", track.translation);
                writeChannel(node, "rotation", track.rotation);
                writeChannel(node, "scale", track.scale);
            }
            const MorphBinding binding = bindMorphTracks(model_.morphTargets, clip);
            for (std::size_t node = 0; node < morphs_.size(); ++node)
                writeChannel(node, "weights", morphs_[node].weightsIn(binding));
        });
        json_.objects("samplers", samplers.items, [this](const Sampler& sampler) {
            const auto [times, values, interpolation] = sampler;
            json_.member("input", times);
            json_.member("output", values);
            if (interpolation == Interpolation::Step) json_.member("interpolation", "STEP");
        });
    }

    const ModelData& model_;
    std::vector<std::vector<std::uint32_t>> children_;
    std::unordered_map<std::string, std::uint32_t> nodesByName_;
    Numbering<std::string, const NodeData*> meshes_;
    Numbering<std::string_view, const NodePartData*> skins_;
    std::vector<GltfMorphs> morphs_;  // Indexed by node.
    GltfBuffer buffer_;
    GltfJson json_;
};

}  // namespace

GltfFiles writeGltf(const ModelData& model, std::string_view binaryName, GltfPacking packing) {
    return GltfWriter(model, packing).run(binaryName);
}

std::string writeGlb(const ModelData& model, GltfPacking packing) {
    const GltfFiles files = writeGltf(model, "", packing);
    ByteWriter chunks;
    const auto addChunk = [&chunks](std::string_view type, const std::string& content, char filler) {
        chunks.writeCount((content.size() + 3) / 4 * 4);
        chunks.bytes.append(type).append(content);
        chunks.padToFour(filler);
    };
    addChunk("JSON", files.json, ' ');
    if (!files.binary.empty()) addChunk({"BIN\0", 4}, files.binary, '\0');

    constexpr std::size_t headerSize = 12;
    ByteWriter header;
    header.write('g', 'l', 'T', 'F', std::uint32_t{2});
    header.writeCount(headerSize + chunks.bytes.size());
    return header.bytes + chunks.bytes;
}

}  // namespace s3d::detail
