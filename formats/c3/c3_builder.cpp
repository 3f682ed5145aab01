#include "formats/c3/c3_builder.h"

#include <unordered_map>

#include "core/diagnostics.h"
#include "formats/model/material_rules.h"
#include "formats/model/node_names.h"
#include "formats/model/validator.h"

namespace s3d::detail {

C3Builder::C3Builder(std::string_view file, ModelFormat format, std::string version, const ReadOptions& options,
                     std::function<Location(std::size_t)> locate)
    : model_{.file = std::string(file), .format = format, .version = std::move(version), .placed = false},
      options_(options),
      source_{.locate = std::move(locate)} {
    if (const std::optional known = parseC3Version(model_.version, format)) {
        version_ = *known;
    } else {
        warn(WarningCode::Unsupported, 0, fmt::format("unknown version {}, read as 0.7", quote(model_.version)));
    }
}

void C3Builder::addMesh(StoredMesh stored) {
    for (const StoredAttribute& attribute : stored.attributes) {
        if (attribute.meaning) continue;
        warn(WarningCode::Unsupported, stored.offset,
             fmt::format("the vertex attribute {} is unknown, and left out", quote(attribute.name)));
    }
    source_.meshes.push_back(stored.offset);
    model_.meshes.push_back(convertMesh(std::move(stored), source_));
}

void C3Builder::addMaterial(MaterialData material, std::size_t offset) {
    for (TextureData& texture : material.textures) texture.uvOffset.y = 1 - texture.uvScale.y - texture.uvOffset.y;
    markDefaultShininess(material);
    // Old versions of Blender export the diffuse colour as the emissive one, with a factor of 0 that fbx-conv drops.
    if (material.emissive == material.diffuse && material.texture(TextureUsage::Emissive) == nullptr)
        material.emissiveStrength = 0;
    source_.materials.push_back(offset);
    model_.materials.push_back(std::move(material));
}

void C3Builder::describeTexture(TextureData& texture, std::string_view usage, std::string_view wrapU,
                                std::string_view wrapV, std::size_t offset) {
    const std::optional known = parseTextureUsage(usage);
    if (!known) {
        warn(WarningCode::Unsupported, offset,
             fmt::format("the texture {} has the unknown usage {}", quote(texture.file), quote(usage)));
    }
    texture.usage = known.value_or(TextureUsage::Unused);
    texture.wrapU = wrapU == "CLAMP" ? Wrap::Clamp : Wrap::Repeat;
    texture.wrapV = wrapV == "CLAMP" ? Wrap::Clamp : Wrap::Repeat;
}

std::uint32_t C3Builder::addNode(StoredNode stored) {
    const Limits& limits = options_.limits;
    const std::size_t depth = stored.parent == noIndex ? 1 : depths_[stored.parent] + 1;
    if (depth > limits.depth) {
        throw limitError(source_.locate(stored.offset), "depth of the node tree", depth, "depth", limits.depth);
    }
    if (model_.nodes.size() >= limits.nodes) {
        throw limitError(source_.locate(stored.offset), "nodes", model_.nodes.size() + 1, "nodes", limits.nodes);
    }
    depths_.push_back(depth);
    source_.nodes.push_back(stored.offset);
    model_.nodes.push_back({.name = std::move(stored.name),
                            .parent = stored.parent,
                            .transform = stored.transform,
                            .bone = stored.skeleton});
    return static_cast<std::uint32_t>(model_.nodes.size() - 1);
}

void C3Builder::addPart(std::uint32_t node, StoredPart stored) {
    parts_.emplace_back(node, std::move(stored));
}

void C3Builder::addOnlyNode(std::string meshName, const std::vector<StoredBone>& bones, std::size_t offset) {
    if (model_.meshes.empty()) return;
    std::vector<MeshPartData>& lists = model_.meshes.front().parts;
    // Each index list gets its own copy of the bones, which a small file could otherwise multiply without bound.
    if (lists.size() * bones.size() > options_.limits.nodes) {
        throw limitError(source_.locate(offset), "bones of all index lists", lists.size() * bones.size(), "nodes",
                         options_.limits.nodes);
    }
    const std::uint32_t node = addNode({.offset = offset});
    for (std::size_t i = 0; i < lists.size(); ++i) {
        lists[i].id = std::to_string(i);
        addPart(node, {.offset = offset, .meshPart = lists[i].id, .bones = bones});
    }
    markBones();
    resolveParts();

    // These files have no material ids. If there is one texture for each index list, they pair up in order; otherwise
    // the first texture serves all lists.
    const bool paired = model_.materials.size() == lists.size();
    constexpr std::size_t longestName = 255;
    if (meshName.size() > longestName) meshName.clear();
    for (NodePartData& part : model_.nodes[node].parts) {
        part.name = meshName;
        if (paired) part.material = part.part;
    }
}

void C3Builder::addClip(ClipData clip, std::size_t offset) {
    source_.clips.push_back(offset);
    model_.clips.push_back(std::move(clip));
}

void C3Builder::warn(WarningCode code, std::size_t offset, std::string message) {
    if (code == WarningCode::Cocos && !options_.cocosWarnings) return;
    addWarning(model_.warnings, code, source_.locate(offset), std::move(message));
}

ModelData C3Builder::finish() {
    markBones();
    resolveParts();
    validateModel(model_, options_.limits, source_);
    if (options_.cocosWarnings) warnOfCocosLimits();
    return std::move(model_);
}

void C3Builder::markBones() {
    std::vector<NodeData>& nodes = model_.nodes;
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        if (node->bone && node->parent != noIndex) nodes[node->parent].bone = true;
    }
    for (NodeData& node : nodes) {
        if (node.parent != noIndex) node.bone = nodes[node.parent].bone;
    }
}

void C3Builder::resolveParts() {
    if (parts_.empty()) return;
    // Where an id is repeated, the first counts.
    std::unordered_map<std::string_view, std::pair<std::uint32_t, std::uint32_t>> meshParts;
    for (std::uint32_t mesh = 0; mesh < model_.meshes.size(); ++mesh) {
        const std::vector<MeshPartData>& parts = model_.meshes[mesh].parts;
        for (std::uint32_t part = 0; part < parts.size(); ++part) meshParts.try_emplace(parts[part].id, mesh, part);
    }
    std::unordered_map<std::string_view, std::uint32_t> materials;
    for (std::uint32_t i = 0; i < model_.materials.size(); ++i) materials.try_emplace(model_.materials[i].id, i);
    const auto nodes = indexNodesByName(model_.nodes);

    for (const auto& entry : parts_) {
        NodeData& node = model_.nodes[entry.first];
        const StoredPart& stored = entry.second;
        const auto warnOfMissing = [&](std::string_view kind, std::string_view name, std::string_view outcome) {
            warn(WarningCode::Repaired, stored.offset,
                 fmt::format("node {}: the {} {} does not exist; {}", quote(node.name), kind, quote(name), outcome));
        };
        const auto meshPart = meshParts.find(stored.meshPart);
        if (meshPart == meshParts.end()) {
            warnOfMissing("mesh part", stored.meshPart, "it is not drawn");
            continue;
        }
        NodePartData part{.mesh = meshPart->second.first, .part = meshPart->second.second};
        if (const auto material = materials.find(stored.material); material != materials.end()) {
            part.material = material->second;
        } else if (!stored.material.empty()) {
            warnOfMissing("material", stored.material, "plain white is used");
        }
        for (const StoredBone& bone : stored.bones) {
            const auto found = nodes.find(bone.name);
            if (found == nodes.end()) warnOfMissing("bone", bone.name, "its vertices stay where they are stored");
            part.bones.push_back({found == nodes.end() ? noIndex : found->second, bone.inverseBind});
        }
        node.parts.push_back(std::move(part));
    }
    parts_.clear();
}

void C3Builder::warnOfCocosLimits() {
    if (model_.meshes.empty() && model_.clips.empty()) {
        warn(WarningCode::Cocos, 0, "cocos2d-x will not load it: it holds no mesh and no clip");
    } else if (!model_.meshes.empty() && model_.materials.empty()) {
        warn(WarningCode::Cocos, 0, "cocos2d-x will not load it: it has no material");
    }
    for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
        if (model_.meshes[i].vertexCount() <= 0x10000) continue;
        warn(WarningCode::Cocos, source_.meshes[i], "cocos2d-x will draw it wrongly: a mesh has over 65,536 vertices");
    }
    for (std::size_t i = 0; i < model_.nodes.size(); ++i) {
        for (const NodePartData& part : model_.nodes[i].parts) {
            if (part.bones.size() <= mostCocosBones) continue;
            warn(WarningCode::Cocos, source_.nodes[i],
                 fmt::format("cocos2d-x will draw it wrongly: a part of {} has {} bones, and its shaders hold {}",
                             quote(model_.nodes[i].name), part.bones.size(), mostCocosBones));
        }
    }
}

}  // namespace s3d::detail
