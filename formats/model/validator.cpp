#include "formats/model/validator.h"

#include <algorithm>

#include "core/fast_math.h"
#include "formats/model/record_check.h"

namespace s3d::detail {
namespace {

class Validator {
public:
    Validator(ModelData& model, const Limits& limits, const SourceMap& source)
        : model_(model), limits_(limits), source_(source) {}

    void run() {
        checkMorphTargets();
        checkMeshes();
        for (std::size_t i = 0; i < model_.materials.size(); ++i) {
            MaterialData& material = model_.materials[i];
            checkMaterial(material, {model_, source_, source_.materials, "material", i, material.id});
        }
        for (std::size_t i = 0; i < model_.cameras.size(); ++i)
            checkCamera(model_.cameras[i], {model_, source_, {}, "camera", i, model_.cameras[i].name});
        for (std::size_t i = 0; i < model_.lights.size(); ++i)
            checkLight(model_.lights[i], {model_, source_, {}, "light", i, model_.lights[i].name});
        checkNodes();
        for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
            checkSkinning(model_.meshes[i], boneCounts_[i], meshCheck(i));
        }
        for (std::size_t i = 0; i < model_.clips.size(); ++i) {
            ClipData& clip = model_.clips[i];
            checkClip(clip, limits_, {model_, source_, source_.clips, "clip", i, clip.name});
        }
    }

private:
    [[nodiscard]] RecordCheck meshCheck(std::size_t index) const {
        return {model_, source_, source_.meshes, "mesh", index};
    }

    void checkMorphTargets() {
        for (std::size_t i = 0; i < model_.morphTargets.size(); ++i) {
            const MorphTargetData& target = model_.morphTargets[i];
            const RecordCheck check(model_, source_, source_.morphTargets, "morph target", i, target.name);
            check.limit("morph targets", i + 1, "nodes", limits_.nodes);
            if (!allFinite(&target.weight)) check.fail("its weight is not finite");
        }
    }

    void checkMeshes() {
        std::size_t vertices = 0;
        for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
            MeshData& mesh = model_.meshes[i];
            vertices += mesh.vertexCount();
            meshCheck(i).limit("vertices", vertices, "vertices", limits_.vertices);
            checkMesh(mesh, meshCheck(i));
            partWork_.push_back(checkMorphOffsets(mesh, model_.morphTargets.size(), meshCheck(i)));
            boneCounts_.emplace_back(mesh.parts.size());
        }
    }

    void checkNodes() {
        std::vector<std::size_t> depths;
        for (std::size_t i = 0; i < model_.nodes.size(); ++i) {
            NodeData& node = model_.nodes[i];
            const RecordCheck check(model_, source_, source_.nodes, "node", i, node.name);
            check.limit("nodes", i + 1, "nodes", limits_.nodes);
            if (node.parent != noIndex && node.parent >= i) {
                check.fail(fmt::format("its parent, node {}, does not come before it", node.parent));
            }
            depths.push_back(node.parent == noIndex ? 1 : depths[node.parent] + 1);
            check.limit("depth in the tree", depths.back(), "depth", limits_.depth);
            if (!allFinite(&node.transform)) check.fail("its transform is not finite");
            if (node.camera != noIndex && node.camera >= model_.cameras.size())
                check.fail(fmt::format("it holds camera {} of {}", node.camera, model_.cameras.size()));
            if (node.light != noIndex && node.light >= model_.lights.size())
                check.fail(fmt::format("it holds light {} of {}", node.light, model_.lights.size()));
            for (NodePartData& part : node.parts) {
                checkPart(part, check);
                checkBones(part, check);
            }
        }
    }

    void checkPart(const NodePartData& part, const RecordCheck& check) {
        if (part.mesh >= model_.meshes.size() || part.part >= model_.meshes[part.mesh].parts.size()) {
            check.fail(fmt::format("it draws part {} of mesh {}, which does not exist", part.part, part.mesh));
        }
        if (part.material != noIndex && part.material >= model_.materials.size()) {
            check.fail(fmt::format("it uses material {} of {}", part.material, model_.materials.size()));
        }
        for (const auto [variant, material] : part.variantMaterials) {
            if (variant >= model_.materialVariants.size() || material >= model_.materials.size())
                check.fail(fmt::format("it uses material {} in variant {}, and one does not exist", material, variant));
        }
        // Many nodes can share one large part, and so ask for far more work than the file's size suggests.
        triangles_ += partWork_[part.mesh][part.part];
        check.limit(model_.morphTargets.empty() ? "triangles drawn" : "triangles drawn and morphed", triangles_,
                    "vertices", limits_.vertices);
    }

    void checkBones(NodePartData& part, const RecordCheck& check) {
        if (part.skinSpace != noIndex && part.skinSpace >= model_.nodes.size()) {
            check.fail(fmt::format("its skin space is node {} of {}", part.skinSpace, model_.nodes.size()));
        }
        if (part.bones.empty()) return;
        check.limit("bones of a part", part.bones.size(), "nodes", limits_.nodes);
        for (const SkinBone& bone : part.bones) {
            if (bone.node >= model_.nodes.size() && (model_.placed || bone.node != noIndex)) {
                check.fail(fmt::format("a bone is node {} of {}", bone.node, model_.nodes.size()));
            }
            if (!allFinite(&bone.inverseBind)) check.fail("an inverse bind matrix is not finite");
        }
        if (!model_.meshes[part.mesh].skinned()) {
            check.repaired("it has bones, but its mesh has no blend weights and indices; the bones are left out");
            part.bones.clear();
            return;
        }
        std::size_t& shortest = boneCounts_[part.mesh][part.part];
        if (shortest == 0 || part.bones.size() < shortest) shortest = part.bones.size();
    }

    ModelData& model_;
    const Limits& limits_;
    const SourceMap& source_;
    std::vector<std::vector<std::size_t>> boneCounts_;  // The length of the shortest bone list, by mesh and part.
    std::vector<std::vector<std::size_t>> partWork_;    // The cost of drawing, in triangles, by mesh and part.
    std::size_t triangles_ = 0;
};

}  // namespace

bool allFinite(std::span<const float> values) {
    // Test the bits, because under a host's -ffast-math the compiler may assume that std::isfinite is true.
    const auto isFinite = [](float value) { return (~std::bit_cast<std::uint32_t>(value) & 0x7F800000U) != 0; };
    // A sum is finite only if all its terms are, and adding is faster than testing each value.
    std::array<Float4, 4> sums{};
    std::size_t i = 0;
    for (; i + 16 <= values.size(); i += 16) {
        for (std::size_t k = 0; k < 4; ++k) sums[k] += loadBytes(&values[i + 4 * k]);
    }
    for (; i + 4 <= values.size(); i += 4) sums[0] += loadBytes(&values[i]);
    const bool sumIsFinite = isFinite(sumOf((sums[0] + sums[1]) + (sums[2] + sums[3])));
    return std::ranges::all_of(values.subspan(sumIsFinite ? i : 0), isFinite);
}

void validateModel(ModelData& model, const Limits& limits, const SourceMap& source) {
    Validator(model, limits, source).run();
}

}  // namespace s3d::detail
