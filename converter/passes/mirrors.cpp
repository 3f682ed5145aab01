#include "passes/mirrors.h"

#include <algorithm>

#include "formats/model/node_transforms.h"
#include "passes/mesh_edit.h"

namespace s3d::detail {

glm::mat4 mirrorInX() {
    glm::mat4 mirror(1);
    mirror[0][0] = -1;
    return mirror;
}

void unmirrorSkins(ModelData& model, MirroredFront front) {
    const std::vector<glm::mat4> worlds = worldTransforms(model.nodes);
    const auto mirrors = [&worlds](const SkinBone& bone) { return isMirror(worlds[bone.node] * bone.inverseBind); };
    for (NodeData& node : model.nodes) {
        for (NodePartData& part : node.parts) {
            if (2 * std::ranges::count_if(part.bones, mirrors) <= std::ssize(part.bones)) continue;
            MeshData& mesh = model.meshes[part.mesh];
            transformMesh(mesh, mirrorInX());
            for (SkinBone& bone : part.bones) bone.inverseBind *= mirrorInX();
            if (front == MirroredFront::Outside) continue;
            reverseWinding(mesh);
            changeAttribute<glm::vec3>(mesh, Attribute::Normal, std::negate());
            for (MorphOffset& offset : mesh.morphOffsets) offset.normal = -offset.normal;
        }
    }
}

}  // namespace s3d::detail
