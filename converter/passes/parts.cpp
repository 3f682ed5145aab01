#include "passes/parts.h"

#include <algorithm>

#include <sprite3d/formats/placement.h>

#include "formats/c3/c3_vocabulary.h"
#include "formats/model/mirrors.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "passes/mesh_edit.h"
#include "passes/wildcards.h"

namespace s3d::detail {
namespace {

bool hasBones(const NodePartData& part) {
    return !part.bones.empty();
}

void dropNamedMeshes(Draft& draft, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        std::size_t dropped = 0;
        for (NodeData& node : draft.model.nodes) {
            dropped += std::erase_if(node.parts, [&](const NodePartData& part) {
                return matchesWildcards(part.name, name) || matchesWildcards(node.name, name);
            });
        }
        if (dropped == 0) draft.warn(fmt::format("there is no mesh named {} to drop", quote(name)));
    }
}

/// Placement leaves some nodes without a name, whose parts have one.
void nameNodesAfterParts(ModelData& model) {
    const auto taken = indexNodesByName(model.nodes);
    for (NodeData& node : model.nodes) {
        if (!node.name.empty() || node.parts.empty()) continue;
        const std::string& name = node.parts.front().name;
        node.name = name.empty() ? "mesh" : name;
        if (taken.contains(node.name)) node.name += holderSuffix;
    }
}

void keepUsedMaterials(Draft& draft) {
    std::map<std::uint32_t, std::uint32_t> newIndices;
    draft.forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
        newIndices[part.material];
        for (const VariantMaterial& variant : part.variantMaterials) newIndices[variant.material];
    });
    std::vector<MaterialData> used;
    for (auto& [index, newIndex] : newIndices) {
        newIndex = static_cast<std::uint32_t>(used.size());
        used.push_back(index == noIndex ? MaterialData() : std::move(draft.model.materials[index]));
        std::erase_if(used.back().textures, [](const TextureData& texture) { return texture.file.empty(); });
    }
    draft.forEachPart([&](const NodeData& /*node*/, NodePartData& part) {
        part.material = newIndices[part.material];
        for (VariantMaterial& variant : part.variantMaterials) variant.material = newIndices[variant.material];
    });
    UniqueNames().renameRepeats(used, &MaterialData::id, "material");
    draft.model.materials = std::move(used);
}

void separateParts(Draft& draft) {
    const std::vector<MeshData> shared = std::exchange(draft.model.meshes, {});
    std::map<std::array<std::uint32_t, 3>, std::uint32_t> rigid;
    draft.forEachPart([&](const NodeData& /*node*/, NodePartData& part) {
        const auto extract = [&] {
            MeshData mesh = extractTriangles(shared[part.mesh], shared[part.mesh].parts[part.part].indices);
            if (hasBones(part)) {
                addAttributes(mesh, {});
                cleanWeights(mesh);
            } else {
                removeAttributes(mesh, {Attribute::BlendWeight, Attribute::BlendIndex});
            }
            return draft.addMesh(std::move(mesh));
        };
        const std::array key{part.mesh, part.part, part.material};
        if (!hasBones(part) && !rigid.contains(key)) rigid[key] = extract();
        part.mesh = hasBones(part) ? extract() : rigid[key];
        part.part = 0;
    });
}

/// Undoes `letLoneSkinMoveModel` where it is of no use. Placement gives a lone skin's name to a new root, so that a
/// track can move the whole model; with no such track, that would only rename the mesh.
void dropIdleRoot(ModelData& model) {
    std::vector<NodeData>& nodes = model.nodes;
    if (nodes.empty() || nodes[0].bone || !nodes[0].parts.empty() || nodes[0].transform != glm::mat4(1)) return;
    const auto skin = std::ranges::find(nodes, nodes[0].name + holderSuffix, &NodeData::name);
    if (skin == nodes.end() || std::ranges::none_of(skin->parts, hasBones) ||
        trackedNames(model).contains(nodes[0].name))
        return;
    const auto usesRoot = [](const NodePartData& part) {
        return std::ranges::count(part.bones, 0U, &SkinBone::node) > 0;
    };
    if (std::ranges::any_of(nodes, [&](const NodeData& node) { return std::ranges::any_of(node.parts, usesRoot); }))
        return;

    skin->name = nodes[0].name;
    nodes.erase(nodes.begin());
    for (NodeData& node : nodes) {
        if (node.parent != noIndex) node.parent = node.parent == 0 ? noIndex : node.parent - 1;
        for (NodePartData& part : node.parts) {
            for (SkinBone& bone : part.bones) --bone.node;
        }
    }
}

}  // namespace

Draft makeDraft(ModelData model, const std::vector<std::string>& droppedMeshes) {
    Draft draft{.model = place(std::move(model))};
    dropNamedMeshes(draft, droppedMeshes);
    for (NodeData& node : draft.model.nodes) {
        std::erase_if(node.parts, [&](const NodePartData& part) {
            return draft.model.meshes[part.mesh].parts[part.part].indices.empty();
        });
    }
    nameNodesAfterParts(draft.model);
    draft.nodeNames = makeNodeNamesUnique(draft.model);
    keepUsedMaterials(draft);
    separateParts(draft);
    unmirrorSkins(draft.model, MirroredFront::CounterClockwise);
    return draft;
}

void scaleModel(ModelData& model, float factor) {
    const glm::vec4 forPoints(factor, factor, factor, 1);
    for (MeshData& mesh : model.meshes) {
        changeAttribute<glm::vec3>(mesh, Attribute::Position, [factor](glm::vec3 point) { return point * factor; });
        for (MorphOffset& offset : mesh.morphOffsets) offset.position *= factor;
    }
    for (NodeData& node : model.nodes) {
        node.transform[3] *= forPoints;
        for (NodePartData& part : node.parts) {
            for (SkinBone& bone : part.bones) bone.inverseBind[3] *= forPoints;
        }
    }
    for (ClipData& clip : model.clips) {
        for (TrackData& track : clip.tracks) {
            for (glm::vec3& value : track.translation.values) value *= factor;
        }
    }
    for (CameraData& camera : model.cameras) {
        camera.halfSize *= factor;
        camera.nearPlane *= factor;
        camera.farPlane *= factor;
    }
    for (LightData& light : model.lights) {
        light.range *= factor;
        // Light falls off with the square of the distance.
        if (light.type != LightData::Type::Directional) light.intensity *= factor * factor;
    }
    for (MaterialData& material : model.materials) {
        if (!material.physical) continue;
        material.physical->thickness *= factor;
        material.physical->attenuationDistance *= factor;
    }
    model.metersPerUnit /= static_cast<double>(factor);
}

void bakeUvTransforms(Draft& draft) {
    draft.forEachMesh([](MeshData& mesh, const MaterialData& material) {
        const TextureData* diffuse = material.texture(TextureUsage::Diffuse);
        const TextureData* sampled = diffuse != nullptr ? diffuse : material.texture(TextureUsage::Transparency);
        if (sampled == nullptr || material.physical) return;
        const Attribute set = uvAttributes[sampled->uvSet];
        addAttributes(mesh, {Attribute::TexCoord0, set});
        const VertexView<glm::vec2> stored(mesh, set);
        const VertexView<glm::vec2> displaced(mesh, Attribute::TexCoord0);
        const VertexWriter<glm::vec2> first(mesh, Attribute::TexCoord0);
        const VertexWriter<glm::vec2> other(mesh, set);
        const glm::mat3x2 transform = sampled->uvTransform();
        for (std::size_t i = 0, count = mesh.vertexCount(); i < count; ++i) {
            const glm::vec2 uv = stored[i];
            other.set(i, displaced[i]);
            first.set(i, transform * glm::vec3(uv, 1));
        }
    });
    for (MaterialData& material : draft.model.materials) {
        if (material.physical) continue;
        for (TextureData& texture : material.textures) {
            texture.uvOffset = glm::vec2(0);
            texture.uvScale = glm::vec2(1);
            texture.uvRotation = 0;
            texture.uvSet = 0;
        }
    }
}

void liftSkins(Draft& draft) {
    dropIdleRoot(draft.model);
    std::vector<NodeData>& nodes = draft.model.nodes;
    std::vector<bool> needed(nodes.size());
    draft.forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
        for (const SkinBone& bone : part.bones) needed[bone.node] = true;
    });
    for (const NodeData& node : nodes) {
        if (node.parent != noIndex) needed[node.parent] = true;
    }
    const std::vector<bool> shown = shownNodes(nodes);
    std::set<std::string> lifted;
    for (std::size_t i = 0; i < needed.size(); ++i) {
        std::vector<NodePartData>& parts = nodes[i].parts;
        const auto firstSkinned = std::stable_partition(parts.begin(), parts.end(), std::not_fn(hasBones));
        if (firstSkinned == parts.end()) continue;
        NodeData root{.name = nodes[i].name,
                      .parts = {std::make_move_iterator(firstSkinned), std::make_move_iterator(parts.end())},
                      .visible = shown[i],
                      .meshExtras = nodes[i].meshExtras};
        parts.erase(firstSkinned, parts.end());
        if (needed[i] || !parts.empty() || nodes[i].camera != noIndex || nodes[i].light != noIndex) {
            root.name = draft.nodeNames.take(root.name + holderSuffix);
            nodes.push_back(std::move(root));
        } else {
            lifted.insert(root.name);
            root.extras = std::move(nodes[i].extras);
            nodes[i] = std::move(root);
        }
    }
    for (ClipData& clip : draft.model.clips) {
        std::erase_if(clip.tracks, [&lifted](const TrackData& track) { return lifted.contains(track.node); });
    }
}

}  // namespace s3d::detail
