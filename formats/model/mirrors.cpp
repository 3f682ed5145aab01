#include "formats/model/mirrors.h"

#include <algorithm>
#include <functional>
#include <map>

#include "formats/model/mesh_transform.h"
#include "formats/model/node_transforms.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {

glm::mat4 mirrorInX() {
    glm::mat4 mirror(1);
    mirror[0][0] = -1;
    return mirror;
}

void unmirrorSkins(ModelData& model, MirroredFront front) {
    const std::vector<glm::mat4> worlds = worldTransforms(model.nodes);
    const auto mirrors = [&worlds](const SkinBone& bone) { return isMirror(worlds[bone.node] * bone.inverseBind); };
    std::map<std::uint32_t, std::vector<NodePartData*>> mirroredParts;  // Keyed by the index of the mesh.
    std::vector<bool> drawnAsIs(model.meshes.size());
    for (NodeData& node : model.nodes) {
        for (NodePartData& part : node.parts) {
            if (2 * std::ranges::count_if(part.bones, mirrors) > std::ssize(part.bones)) {
                mirroredParts[part.mesh].push_back(&part);
            } else {
                drawnAsIs[part.mesh] = true;
            }
        }
    }
    for (const auto& [original, parts] : mirroredParts) {
        const auto place = drawnAsIs[original] ? static_cast<std::uint32_t>(model.meshes.size()) : original;
        if (place != original) model.meshes.push_back(model.meshes[original]);
        for (NodePartData* part : parts) {
            part->mesh = place;
            for (SkinBone& bone : part->bones) bone.inverseBind *= mirrorInX();
        }
        MeshData& mesh = model.meshes[place];
        transformMesh(mesh, mirrorInX());
        if (front == MirroredFront::Outside) continue;
        reverseWinding(mesh);
        changeAttribute<glm::vec3>(mesh, Attribute::Normal, std::negate());
        for (MorphOffset& offset : mesh.morphOffsets) offset.normal = -offset.normal;
    }
}

}  // namespace s3d::detail
