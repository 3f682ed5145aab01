#include "formats/c3/c3_vocabulary.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/morphs.h"
#include "formats/model/node_transforms.h"
#include "formats/obj/obj_writer.h"
#include "passes/format_fits.h"
#include "passes/mesh_edit.h"
#include "passes/mirrored_repeat.h"
#include "passes/morph_edit.h"
#include "passes/normals.h"
#include "passes/parts.h"

namespace s3d::detail {
namespace {

void applySkin(MeshData& mesh, std::span<const glm::mat4> palette) {
    const VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    const auto skinOf = [&](std::size_t vertex) {
        glm::mat4 skin(0);
        for (int k = 0; k < 4; ++k)
            skin += palette[static_cast<std::size_t>(bonesOf[vertex][k])] * weightsOf[vertex][k];
        return skin;
    };
    changeAttribute<glm::vec3>(mesh, Attribute::Position, [&, vertex = std::size_t{0}](glm::vec3 point) mutable {
        return glm::vec3(skinOf(vertex++) * glm::vec4(point, 1));
    });
    changeAttribute<glm::vec3>(mesh, Attribute::Normal, [&, vertex = std::size_t{0}](glm::vec3 normal) mutable {
        return transformNormal(skinOf(vertex++), normal);
    });
}

std::vector<float> morphWeightsAt(const ModelData& model, const ClipData* clip, float time) {
    const MorphBinding binding = clip == nullptr ? MorphBinding() : bindMorphTracks(model.morphTargets, *clip);
    std::vector<float> weights;
    for (const MorphTargetData& target : model.morphTargets) {
        const Channel<float>* channel = binding.channels.empty() ? nullptr : binding.channels[weights.size()];
        weights.push_back(channel == nullptr ? target.weight : sampleChannel(*channel, time));
    }
    return weights;
}

}  // namespace

void fitToObj(Draft& draft, const ClipData* clip, double time, const Limits& limits) {
    bakeUvTransforms(draft);
    unfoldMirroredRepeats(draft, limits);
    ModelData& model = draft.model;
    const std::vector tracks = clip == nullptr ? std::vector<const TrackData*>() : tracksByNode(model.nodes, *clip);
    const std::vector worlds = worldTransforms(model.nodes, tracks, static_cast<float>(time));
    const std::vector weights = morphWeightsAt(model, clip, static_cast<float>(time));
    const std::vector<MeshData> stored = std::exchange(model.meshes, {});
    draft.forEachPart([&](NodeData& node, NodePartData& part) {
        MeshData mesh = stored[part.mesh];
        applyMorphs(mesh, weights);
        std::vector<glm::mat4> palette;
        palette.reserve(part.bones.size());
        for (const SkinBone& bone : part.bones) palette.push_back(worlds[bone.node] * bone.inverseBind);
        part.bones.clear();
        if (palette.empty()) {
            transformMesh(mesh, worlds[static_cast<std::size_t>(&node - model.nodes.data())]);
        } else {
            applySkin(mesh, palette);
        }
        if (mesh.offsetOf(Attribute::Normal)) completeNormals(mesh);
        part.mesh = draft.addMesh(std::move(mesh));
        node.name = node.name.substr(0, node.name.find(holderSuffix));
    });
    for (NodeData& node : model.nodes) node.bone = false;
    model.clips.clear();

    // Blanks in names become underscores in the file, and the names must still differ then.
    for (MaterialData& material : model.materials) material.id = toObjName(material.id);
    UniqueNames().renameRepeats(model.materials, &MaterialData::id, "material");
}

}  // namespace s3d::detail
