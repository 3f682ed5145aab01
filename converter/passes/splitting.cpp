#include "passes/splitting.h"

#include <algorithm>

#include "passes/mesh_edit.h"

namespace s3d::detail {
namespace {

using BoneSet = std::vector<std::uint32_t>;  // Sorted.

struct BoneGroup {
    BoneSet bones;
    std::vector<std::uint32_t> indices;
};

BoneSet bonesOfTriangle(const MeshData& mesh, std::span<const std::uint32_t> corners) {
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    BoneSet bones;
    for (const std::uint32_t vertex : corners) {
        for (int k = 0; k < 4 && weightsOf[vertex][k] > 0; ++k)
            bones.push_back(static_cast<std::uint32_t>(bonesOf[vertex][k]));
    }
    std::ranges::sort(bones);
    bones.erase(std::ranges::unique(bones).begin(), bones.end());
    return bones;
}

/// Each triangle joins the group that needs the fewest more bones for it. Empty if one triangle alone has too many
/// bones.
std::optional<std::vector<BoneGroup>> groupByBones(const MeshData& mesh, std::size_t mostBones) {
    std::vector<BoneGroup> groups;
    const std::span<const std::uint32_t> indices = mesh.parts[0].indices;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::span corners = indices.subspan(first, 3);
        const BoneSet bones = bonesOfTriangle(mesh, corners);
        if (bones.size() > mostBones) return std::nullopt;

        BoneGroup* best = nullptr;
        std::size_t fewest = bones.size() + 1;
        for (auto group = groups.rbegin(); group != groups.rend() && fewest > 0; ++group) {
            const auto lacks = [&group](std::uint32_t bone) { return !std::ranges::binary_search(group->bones, bone); };
            const auto more = static_cast<std::size_t>(std::ranges::count_if(bones, lacks));
            if (more < fewest && group->bones.size() + more <= mostBones)
                std::tie(best, fewest) = std::pair(&*group, more);
        }
        if (best == nullptr) best = &groups.emplace_back();
        if (fewest > 0) {
            const BoneSet before = std::exchange(best->bones, {});
            std::ranges::set_union(before, bones, std::back_inserter(best->bones));
        }
        best->indices.insert(best->indices.end(), corners.begin(), corners.end());
    }
    return groups;
}

std::vector<NodePartData> splitSkin(Draft& draft, const std::string& name, const NodePartData& part,
                                    std::size_t mostBones) {
    MeshData mesh = std::move(draft.model.meshes[part.mesh]);
    std::optional groups = groupByBones(mesh, mostBones);
    std::size_t weights = 4;
    while (!groups) {
        cleanWeights(mesh, --weights);
        groups = groupByBones(mesh, mostBones);
    }
    if (weights < 4) {
        draft.warn(fmt::format("a triangle of {} has more than {} bones, so its vertices keep {} of their weights",
                               quote(name), mostBones, weights));
    }
    std::vector<NodePartData> subparts;
    std::vector<std::uint32_t> newIndices(part.bones.size());
    for (const BoneGroup& group : *groups) {
        NodePartData& subpart = subparts.emplace_back(NodePartData{.material = part.material, .name = part.name});
        for (const std::uint32_t bone : group.bones) {
            newIndices[bone] = static_cast<std::uint32_t>(subpart.bones.size());
            subpart.bones.push_back(part.bones[bone]);
        }
        subpart.mesh = draft.addMesh(extractTriangles(mesh, group.indices));
        renumberBones(draft.model.meshes.back(), newIndices);
    }
    return subparts;
}

/// Replaces each part by the parts that `split(node, part)` returns, and notes the nodes in which a part was split.
template <typename Split>
void splitParts(Draft& draft, std::string_view change, Split split) {
    std::set<std::string> names;
    for (NodeData& node : draft.model.nodes) {
        const std::vector<NodePartData> originals = std::exchange(node.parts, {});
        for (const NodePartData& part : originals) {
            const std::vector<NodePartData> subparts = split(node, part);
            if (subparts.size() > 1) names.insert(node.name);
            node.parts.insert(node.parts.end(), subparts.begin(), subparts.end());
        }
    }
    draft.note(change, names);
}

void appendPart(MeshData& mesh, const MeshData& single, std::string id) {
    const auto first = static_cast<std::uint32_t>(mesh.vertexCount());
    mesh.vertices.insert(mesh.vertices.end(), single.vertices.begin(), single.vertices.end());
    mesh.parts.push_back({std::move(id), single.parts[0].indices});
    for (std::uint32_t& index : mesh.parts.back().indices) index += first;
    for (const MorphOffset& offset : single.morphOffsets) mesh.morphOffsets.emplace_back(offset).vertex += first;
}

}  // namespace

void splitByBones(Draft& draft, std::size_t mostBones) {
    splitParts(draft, fmt::format("Split at {} bones", mostBones), [&](const NodeData& node, const NodePartData& part) {
        return part.bones.empty() ? std::vector{part} : splitSkin(draft, node.name, part, mostBones);
    });
}

void splitBySize(Draft& draft, std::size_t most) {
    // No vertex is unused, so limiting the indices limits the vertices too.
    const std::size_t step = most / 3 * 3;
    std::map<std::uint32_t, std::vector<std::uint32_t>> splitMeshes;
    splitParts(draft, fmt::format("Split at {} vertices or indices", most),
               [&](const NodeData& /*node*/, const NodePartData& part) {
                   const auto [entry, isNew] = splitMeshes.try_emplace(part.mesh);
                   if (isNew) {
                       const MeshData mesh = std::move(draft.model.meshes[part.mesh]);
                       const std::span<const std::uint32_t> indices = mesh.parts[0].indices;
                       for (std::size_t first = 0; first < indices.size(); first += step) {
                           entry->second.push_back(draft.addMesh(
                               extractTriangles(mesh, indices.subspan(first, std::min(step, indices.size() - first)))));
                       }
                   }
                   std::vector<NodePartData> subparts(entry->second.size(), part);
                   for (std::size_t i = 0; i < subparts.size(); ++i) subparts[i].mesh = entry->second[i];
                   return subparts;
               });
}

void packMeshes(Draft& draft, std::size_t most, bool merges) {
    struct OpenMesh {
        std::uint32_t index = noIndex;
        std::size_t indexCount = 0;
    };
    const std::vector<MeshData> singles = std::exchange(draft.model.meshes, {});
    std::vector<MeshData>& packed = draft.model.meshes;
    std::map<std::vector<Attribute>, OpenMesh> openMeshes;
    std::map<std::uint32_t, std::pair<std::uint32_t, std::uint32_t>> packedAs;
    UniqueNames ids;
    draft.forEachPart([&](const NodeData& node, NodePartData& part) {
        const auto [entry, isNew] = packedAs.try_emplace(part.mesh);
        if (isNew) {
            const MeshData& single = singles[part.mesh];
            const std::size_t indexCount = single.parts[0].indices.size();
            OpenMesh& open = openMeshes[single.attributes];
            if (!merges || open.index == noIndex || open.indexCount + indexCount > most) {
                open = {draft.addMesh({.attributes = single.attributes})};
            }
            open.indexCount += indexCount;
            entry->second = {open.index, static_cast<std::uint32_t>(packed[open.index].parts.size())};
            appendPart(packed[open.index], single,
                       ids.take(fmt::format("{}_part{}", node.name, &part - node.parts.data() + 1)));
        }
        std::tie(part.mesh, part.part) = entry->second;
    });
}

}  // namespace s3d::detail
