#include "core/text.h"
#include "formats/image/image_format.h"
#include "formats/model/morphs.h"
#include "formats/model/node_names.h"
#include "formats/model/node_transforms.h"
#include "formats/model/physical_properties.h"
#include "formats/text/json.h"
#include "passes/format_fits.h"
#include "passes/key_edit.h"
#include "passes/mesh_edit.h"
#include "passes/normals.h"
#include "passes/parts.h"
#include "passes/quantization.h"
#include "passes/texture_editor.h"
#include "passes/textures.h"

namespace s3d::detail {
namespace {

bool isGltfImage(const TextureData& texture) {
    const std::string_view format = texture.embedded ? imageFormatOf(*texture.embedded) : "";
    return format == "PNG" || format == "JPEG" || format == "WebP";
}

void fitMaterials(Draft& draft, const Limits& limits) {
    TextureEditor editor(limits);
    std::set<std::string> recoded;
    std::set<std::string> leftOut;
    for (MaterialData& material : draft.model.materials) {
        for (TextureData& texture : material.textures) {
            const std::string name = texture.file;
            if (!isGltfImage(texture) && editor.edit(texture, {})) recoded.insert(name);
        }
        if (hasOwnTransparencyMap(material)) bakeSurface(material, limits);
        packMetalAndRoughness(material, limits);
        std::erase_if(material.textures, [&leftOut](const TextureData& texture) {
            const bool usable = isGltfImage(texture);
            const bool hasPlace = texture.usage == TextureUsage::Transparency ||
                                  std::ranges::count(physicalMaps, texture.usage, &PhysicalMap::usage) > 0;
            if (!usable || !hasPlace) leftOut.insert(texture.file);
            return !usable || !hasPlace;
        });
    }
    draft.note("Turned into PNG", recoded);
    draft.noteLoss("Left out textures that are missing, or that glTF has no place for", leftOut);
}

/// A mesh needs each UV set that one of its materials names, and all sets before the last.
void addUvSets(Draft& draft) {
    std::vector<std::size_t> needed(draft.model.meshes.size());
    draft.forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
        const auto cover = [&](std::uint32_t material) {
            for (const TextureData& texture : draft.model.materials[material].textures)
                needed[part.mesh] = std::max<std::size_t>(needed[part.mesh], texture.uvSet + 1);
        };
        cover(part.material);
        for (const VariantMaterial& variant : part.variantMaterials) cover(variant.material);
    });
    for (std::size_t i = 0; i < needed.size(); ++i) {
        MeshData& mesh = draft.model.meshes[i];
        for (std::size_t set = uvAttributes.size(); set-- > 0;) {
            if (mesh.offsetOf(uvAttributes[set])) needed[i] = std::max(needed[i], set + 1);
            if (set < needed[i]) addAttributes(mesh, {uvAttributes[set]});
        }
    }
}

/// Tangents are made for the first UV set, and would be wrong for a normal map on another.
bool needsTangents(const MaterialData& material) {
    if (const TextureData* map = material.texture(TextureUsage::Normal)) return map->uvSet == 0;
    // Readers generate tangents only from the normal map, so a clearcoat normal map or anisotropy needs them stored.
    return material.texture(TextureUsage::ClearcoatNormal) != nullptr ||
           material.texture(TextureUsage::Anisotropy) != nullptr ||
           (material.physical && (material.physical->anisotropy != 0 || material.physical->anisotropyRotation != 0));
}

/// For each mesh, whether one of its materials needs tangents.
std::map<std::uint32_t, bool> findTangentUsers(Draft& draft) {
    std::map<std::uint32_t, bool> wantsTangents;
    draft.forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
        bool& wanted = wantsTangents[part.mesh];
        wanted = wanted || needsTangents(draft.model.materials[part.material]);
        for (const VariantMaterial& variant : part.variantMaterials)
            wanted = wanted || needsTangents(draft.model.materials[variant.material]);
    });
    return wantsTangents;
}

void fitVertices(Draft& draft) {
    for (const auto& [index, wanted] : findTangentUsers(draft)) {
        MeshData& mesh = draft.model.meshes[index];
        if (mesh.offsetOf(Attribute::Normal)) completeNormals(mesh);
        if (wanted) addAttributes(mesh, {Attribute::TexCoord0});
        if (wanted || mesh.offsetOf(Attribute::Tangent)) completeTangents(mesh);
    }
}

bool isStrictJson(const std::string& text, const Limits& limits) try {
    return JsonDocument(text, "", limits).isStrict();
} catch (const Error&) {
    return false;
}

void checkExtras(Draft& draft, const Limits& limits) {
    const auto check = [&](std::string& extras) {
        if (extras.empty() || isStrictJson(extras, limits)) return;
        draft.warn(fmt::format("the extras {} are not strict JSON, and are left out", quote(extras)));
        extras.clear();
    };
    const auto checkEach = [&check](auto& records) {
        for (auto& record : records) check(record.extras);
    };
    ModelData& model = draft.model;
    for (std::string* extras : {&model.extras, &model.assetExtras, &model.sceneExtras}) check(*extras);
    checkEach(model.materials);
    checkEach(model.nodes);
    checkEach(model.clips);
    checkEach(model.cameras);
    checkEach(model.lights);
    for (NodeData& node : model.nodes) {
        check(node.meshExtras);
        checkEach(node.parts);
    }
}

/// Gives all parts of a node one bone list. In glTF a node has one skin, in which a joint may stand only once, so a
/// joint with a second bind pose gets a child for it.
void unifyBones(Draft& draft, std::size_t holder) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    std::vector<SkinBone> bones;
    std::set<std::uint32_t> joints;
    std::map<std::string, std::uint32_t> boneIndices;
    std::vector<NodePartData> parts = std::move(nodes[holder].parts);
    for (NodePartData& part : parts) {
        std::vector<std::uint32_t> newIndices;
        for (SkinBone bone : part.bones) {
            const auto [entry, isNew] =
                boneIndices.try_emplace(std::string(asText(std::as_bytes(std::span(&bone, 1)))), bones.size());
            newIndices.push_back(entry->second);
            if (!isNew) continue;
            if (!joints.insert(bone.node).second) {
                nodes.push_back({.name = draft.nodeNames.take(nodes[bone.node].name + "@bind"), .parent = bone.node});
                bone.node = static_cast<std::uint32_t>(nodes.size() - 1);
            }
            bones.push_back(bone);
        }
        if (newIndices.empty()) continue;
        renumberBones(draft.model.meshes[part.mesh], newIndices);
        cleanWeights(draft.model.meshes[part.mesh]);
    }
    for (NodePartData& part : parts) part.bones = bones;
    nodes[holder].parts = std::move(parts);
}

/// glTF requires the joints of a skin to have a common root.
void addCommonRoot(Draft& draft) {
    std::vector<NodeData>& nodes = draft.model.nodes;
    std::vector<std::size_t> roots(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) roots[i] = nodes[i].parent == noIndex ? i : roots[nodes[i].parent];
    bool needed = false;
    draft.forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
        for (const SkinBone& bone : part.bones) needed = needed || roots[bone.node] != roots[part.bones.front().node];
    });
    if (!needed) return;
    insertRoot(nodes, draft.nodeNames.take("root"));
    for (NodeData& node : nodes) {
        if (!node.parts.empty() && !node.parts.front().bones.empty()) node.parent = noIndex;
    }
}

/// glTF requires every clip to have a track, and every track a node.
void fitClips(Draft& draft) {
    ModelData& model = draft.model;
    const bool onlyClips = model.nodes.empty();
    auto nodesByName = indexNodesByName(model.nodes);
    for (ClipData& clip : model.clips) {
        for (const TrackData& track : clip.tracks) {
            if (onlyClips && nodesByName.try_emplace(track.node, 0).second) {
                model.nodes.push_back({.name = track.node, .transform = Trs::at(track, 0).matrix()});
            }
        }
        for (MorphTrackData& track : clip.morphTracks) makeLinear(track.weight);
        std::erase_if(clip.tracks, [&](const TrackData& track) { return !nodesByName.contains(track.node); });
    }
    for (ClipData& clip : model.clips) {
        if (clip.tracks.empty()) {
            const auto isPlain = [](const NodeData& node) {
                return node.parts.empty() || node.parts.front().bones.empty();
            };
            auto still = std::ranges::find_if(model.nodes, isPlain);
            if (still == model.nodes.end()) still = model.nodes.insert(still, {.name = draft.nodeNames.take("root")});
            clip.tracks.push_back(Trs::of(still->transform).toConstantTrack(still->name));
        }
    }
}

/// A glTF clip ends at its last key, so this adds a key at the clip's end if none is there.
void addEndKey(ClipData& clip) {
    const auto end = static_cast<float>(clip.duration);
    bool reaches = false;
    for (const TrackData& track : clip.tracks) {
        forEachChannel(
            track, [&](const auto& keys) { reaches = reaches || (!keys.times.empty() && keys.times.back() >= end); });
    }
    if (reaches) return;
    Channel<glm::quat>& channel = clip.tracks.front().rotation;
    channel.times.push_back(end);
    channel.values.push_back(channel.values.back());
}

}  // namespace

void dropUnusedTangents(Draft& draft) {
    const std::map<std::uint32_t, bool> users = findTangentUsers(draft);
    std::set<std::string> names;
    draft.forEachPart([&](const NodeData& node, const NodePartData& part) {
        MeshData& mesh = draft.model.meshes[part.mesh];
        const bool isMapped = draft.model.materials[part.material].texture(TextureUsage::Normal) != nullptr;
        if (users.at(part.mesh) || isMapped || !mesh.offsetOf(Attribute::Tangent)) return;
        removeAttributes(mesh, {Attribute::Tangent, Attribute::Binormal});
        names.insert(node.name);
    });
    draft.noteLoss("Left out tangents that no material uses; -p keeps them", names);
}

void fitToGltf(Draft& draft, const Limits& limits, GltfPacking packing) {
    fitMaterials(draft, limits);
    bakeUvTransforms(draft);
    addUvSets(draft);
    fitVertices(draft);
    checkExtras(draft, limits);
    liftSkins(draft);
    for (std::size_t i = 0, count = draft.model.nodes.size(); i < count; ++i) {
        const NodeData& node = draft.model.nodes[i];
        if (hasShear(node.transform)) draft.warn(fmt::format("{} has shear, which glTF cannot hold", quote(node.name)));
        unifyBones(draft, i);
    }
    addCommonRoot(draft);
    fitClips(draft);
    if (packing != GltfPacking::None) quantize(draft);
    for (ClipData& clip : draft.model.clips) addEndKey(clip);
    std::set<std::string> unbound;
    for (const ClipData& clip : draft.model.clips) {
        for (const MorphTrackData* track : bindMorphTracks(draft.model.morphTargets, clip).unmatched)
            unbound.insert(track->name);
    }
    draft.noteLoss("Left out morph weights, which glTF cannot hold without their mesh", unbound);
}

}  // namespace s3d::detail
