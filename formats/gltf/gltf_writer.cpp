#include "formats/gltf/gltf_writer.h"

#include <map>

#include <glm/gtc/color_space.hpp>

#include <sprite3d/core/affine.h>

#include "formats/gltf/gltf_buffer.h"
#include "formats/gltf/gltf_morphs.h"
#include "formats/image/image_format.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

using Use = GltfBuffer::Use;

std::string toUri(std::string_view file) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._";
    std::string uri;
    for (const char letter : file) {
        const bool isPlain = plain.find(letter) != std::string_view::npos;
        uri += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return uri;
}

glm::vec3 linearOf(glm::vec3 color) {
    return glm::clamp(glm::convertSRGBToLinear(glm::clamp(color, 0.0f, 1.0f)), 0.0f, 1.0f);
}

template <typename Vector>
std::span<const float> floatsOf(const std::vector<Vector>& vectors) {
    return {reinterpret_cast<const float*>(vectors.data()), vectors.size() * sizeof(Vector) / sizeof(float)};
}

/// Numbers distinct keys in the order of their first use.
template <typename Key, typename Item>
struct Numbering {
    std::size_t numberOf(const Key& key, const Item& item) {
        const auto [entry, isNew] = numbers.try_emplace(key, items.size());
        if (isNew) items.push_back(item);
        return entry->second;
    }

    std::map<Key, std::size_t> numbers;
    std::vector<Item> items;
};

class GltfWriter {
public:
    explicit GltfWriter(const ModelData& model)
        : model_(model), children_(childLists(model.nodes)), nodesByName_(indexNodesByName(model.nodes)) {
        for (const NodeData& node : model.nodes) morphs_.emplace_back(model, node);
    }

    GltfFiles run(std::string_view binaryName) {
        json_.object(nullptr, [&] {
            json_.object("asset", [this] {
                json_.member("version", "2.0");
                json_.member("generator", "sprite3d");
            });
            json_.member("scene", 0);
            json_.objects("scenes", std::array{children_.back()}, [this](const std::vector<std::uint32_t>& roots) {
                if (!roots.empty()) json_.key("nodes").numbers(roots);
            });
            json_.objectsIfAny("nodes", model_.nodes, [this](const NodeData& node) { writeNode(node); });
            json_.objectsIfAny("meshes", meshes_.items, [this](const NodeData* node) { writeMesh(*node); });
            json_.objectsIfAny("skins", skins_.items, [this](const NodePartData* part) { writeSkin(part->bones); });
            json_.objectsIfAny("animations", model_.clips, [this](const ClipData& clip) { writeClip(clip); });
            json_.objectsIfAny("materials", model_.materials,
                               [this](const MaterialData& each) { writeMaterial(each); });
            writeTextures();
            buffer_.describe(json_, toUri(binaryName));
        });
        return {json_.text(), buffer_.bytes()};
    }

private:
    void writeNode(const NodeData& node) {
        const Trs local = Trs::of(node.transform);
        json_.member("name", node.name);
        if (local.translation != glm::vec3(0)) json_.member("translation", local.translation);
        if (local.rotation != Trs().rotation) json_.member("rotation", componentsOf(local.rotation));
        if (local.scale != glm::vec3(1)) json_.member("scale", local.scale);
        const std::vector<std::uint32_t>& children = children_[nodesByName_.at(node.name)];
        if (!children.empty()) json_.key("children").numbers(children);
        if (node.parts.empty()) return;

        std::vector<std::uint32_t> meshes;
        meshes.reserve(node.parts.size());
        for (const NodePartData& part : node.parts) meshes.push_back(part.mesh);
        json_.member("mesh", meshes_.numberOf(meshes, &node));
        const NodePartData& first = node.parts.front();
        if (!first.bones.empty())
            json_.member("skin", skins_.numberOf(asText(std::as_bytes(std::span(first.bones))), &first));
    }

    void writeMesh(const NodeData& node) {
        json_.member("name", node.name);
        const GltfMorphs& morphs = morphs_[nodesByName_.at(node.name)];
        morphs.writeNamesAndWeights(json_);
        json_.objects("primitives", node.parts, [&](const NodePartData& part) {
            const MeshData& mesh = model_.meshes[part.mesh];
            json_.object("attributes", [&] {
                for (const Attribute attribute : mesh.attributes) writeAttribute(mesh, attribute);
            });
            json_.member("indices", buffer_.addIntegers(mesh.parts[part.part].indices, 1, Use::Indices));
            json_.member("material", part.material);
            morphs.writeTargets(mesh, buffer_, json_);
        });
    }

    template <typename Vector>
    static std::vector<Vector> valuesOf(const MeshData& mesh, Attribute attribute) {
        const VertexView<Vector> view(mesh, attribute);
        std::vector<Vector> values(mesh.vertexCount());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = view[i];
        return values;
    }

    /// glTF has the binormal as a sign, and takes it for V from the top.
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
        const auto write = [&]<typename Vector>(const std::string& name, const std::vector<Vector>& values) {
            json_.member(name.c_str(), buffer_.addFloats(floatsOf(values), sizeof(Vector) / sizeof(float),
                                                         Use::Vertices, attribute == Attribute::Position));
        };
        switch (attribute) {
            case Attribute::Position: write("POSITION", valuesOf<glm::vec3>(mesh, attribute)); break;
            case Attribute::Normal: write("NORMAL", valuesOf<glm::vec3>(mesh, attribute)); break;
            case Attribute::Tangent: write("TANGENT", tangentsOf(mesh)); break;
            case Attribute::Binormal: break;
            case Attribute::BlendWeight: write("WEIGHTS_0", valuesOf<glm::vec4>(mesh, attribute)); break;
            case Attribute::Color: {
                std::vector colors = valuesOf<glm::vec4>(mesh, attribute);
                for (glm::vec4& color : colors) color = {linearOf(color), std::clamp(color.a, 0.0f, 1.0f)};
                write("COLOR_0", colors);
                break;
            }
            case Attribute::BlendIndex: {
                std::vector<std::uint32_t> joints;
                for (const glm::uvec4 four : valuesOf<glm::vec4>(mesh, attribute)) {
                    joints.insert(joints.end(), {four.x, four.y, four.z, four.w});
                }
                json_.member("JOINTS_0", buffer_.addIntegers(joints, 4, Use::Vertices));
                break;
            }
            default: {
                // The sets that a mesh has must be numbered without gaps.
                const auto before =
                    std::ranges::count_if(uvSets, [&](Attribute set) { return set < attribute && mesh.offsetOf(set); });
                write(fmt::format("TEXCOORD_{}", before), valuesOf<glm::vec2>(mesh, attribute));
            }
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

    struct Sampler {
        std::uint32_t node;
        const char* path;
        Interpolation interpolation;
        std::size_t times;
        std::size_t values;
    };

    template <typename Value, typename Vector>
    Sampler addSampler(const std::string& node, const char* path, const Channel<Value>& channel,
                       const std::vector<Vector>& values) {
        const auto [times, isNew] = timeAccessors_.try_emplace(channel.times);
        if (isNew) times->second = buffer_.addFloats(channel.times, 1, Use::Other, true);
        return {nodesByName_.at(node), path, channel.interpolation, times->second,
                buffer_.addFloats(floatsOf(values), floatsOf(values).size() / values.size(), Use::Other)};
    }

    void writeClip(const ClipData& clip) {
        std::vector<Sampler> samplers;
        for (const TrackData& track : clip.tracks) {
            // Not every reader looks for the shorter arc.
            std::vector<glm::vec4> rotations;
            for (const glm::quat key : track.rotation.values) {
                const glm::vec4 unit = componentsOf(glm::normalize(key));
                rotations.push_back(!rotations.empty() && glm::dot(rotations.back(), unit) < 0 ? -unit : unit);
            }
            samplers.push_back(addSampler(track.node, "translation", track.translation, track.translation.values));
            samplers.push_back(addSampler(track.node, "rotation", track.rotation, rotations));
            samplers.push_back(addSampler(track.node, "scale", track.scale, track.scale.values));
        }
        const MorphBinding binding = bindMorphTracks(model_.morphTargets, clip);
        for (std::size_t node = 0; node < morphs_.size(); ++node) {
            const Channel<float> weights = morphs_[node].weightsIn(binding);
            if (!weights.times.empty())
                samplers.push_back(addSampler(model_.nodes[node].name, "weights", weights, weights.values));
        }
        json_.member("name", clip.name);
        json_.objects("samplers", samplers, [this](const Sampler& sampler) {
            json_.member("input", sampler.times);
            json_.member("output", sampler.values);
            if (sampler.interpolation == Interpolation::Step) json_.member("interpolation", "STEP");
        });
        json_.objects("channels", samplers, [&](const Sampler& sampler) {
            json_.member("sampler", &sampler - samplers.data());
            json_.object("target", [&] {
                json_.member("node", sampler.node);
                json_.member("path", sampler.path);
            });
        });
    }

    /// Returns false if there is none.
    bool referToTexture(const char* key, const TextureData* texture) {
        if (texture == nullptr) return false;
        json_.object(key, [&] {
            json_.member("index", textures_.numberOf({texture->file, texture->wrapU, texture->wrapV}, texture));
        });
        return true;
    }

    void writeMaterial(const MaterialData& material) {
        const float opacity = material.opacity > 0 && material.opacity < 1 ? material.opacity : 1;
        json_.member("name", material.id);
        json_.object("pbrMetallicRoughness", [&] {
            const bool textured = referToTexture("baseColorTexture", material.texture(TextureUsage::Diffuse));
            json_.member("baseColorFactor", glm::vec4(textured ? glm::vec3(1) : linearOf(material.diffuse), opacity));
            json_.member("metallicFactor", 0);
            // The roughness whose highlight is as wide as that of Blinn's exponent.
            json_.member("roughnessFactor", std::pow(2 / (std::max(material.shininess, 0.0f) + 2), 0.25f));
        });
        referToTexture("normalTexture", material.texture(TextureUsage::Normal));
        const bool glows = referToTexture("emissiveTexture", material.texture(TextureUsage::Emissive));
        json_.member("emissiveFactor", glows ? glm::vec3(1) : linearOf(material.emissive));
        if (material.alphaCutoff) {
            json_.member("alphaMode", "MASK");
            json_.member("alphaCutoff", std::max(*material.alphaCutoff, 0.0f));
        } else if (opacity < 1 || material.texture(TextureUsage::Transparency) != nullptr) {
            json_.member("alphaMode", "BLEND");
        }
        if (material.doubleSided) json_.member("doubleSided", true);
    }

    void writeTextures() {
        Numbering<std::string, const TextureData*> images;
        Numbering<std::pair<Wrap, Wrap>, const TextureData*> samplers;
        json_.objectsIfAny("textures", textures_.items, [&](const TextureData* texture) {
            json_.member("source", images.numberOf(texture->file, texture));
            json_.member("sampler", samplers.numberOf({texture->wrapU, texture->wrapV}, texture));
        });
        json_.objectsIfAny("samplers", samplers.items, [this](const TextureData* texture) {
            constexpr int clampToEdge = 33071;
            if (texture->wrapU == Wrap::Clamp) json_.member("wrapS", clampToEdge);
            if (texture->wrapV == Wrap::Clamp) json_.member("wrapT", clampToEdge);
        });
        json_.objectsIfAny("images", images.items, [this](const TextureData* texture) {
            json_.member("name", texture->file);
            if (!texture->embedded) {
                json_.member("uri", toUri(texture->file));
                return;
            }
            json_.member("bufferView", buffer_.addBytes(*texture->embedded));
            json_.member("mimeType", "image/" + toLower(imageFormatOf(*texture->embedded)));
        });
    }

    const ModelData& model_;
    std::vector<std::vector<std::uint32_t>> children_;
    std::unordered_map<std::string, std::uint32_t> nodesByName_;
    Numbering<std::vector<std::uint32_t>, const NodeData*> meshes_;
    Numbering<std::string_view, const NodePartData*> skins_;
    Numbering<std::tuple<std::string, Wrap, Wrap>, const TextureData*> textures_;
    std::map<std::vector<float>, std::size_t> timeAccessors_;
    std::vector<GltfMorphs> morphs_;  // By node.
    GltfBuffer buffer_;
    CompactJsonWriter json_;
};

}  // namespace

GltfFiles writeGltf(const ModelData& model, std::string_view binaryName) {
    return GltfWriter(model).run(binaryName);
}

std::string writeGlb(const ModelData& model) {
    const GltfFiles files = writeGltf(model, "");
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
