#include "formats/c3/cocos_placement.h"

#include <cmath>
#include <utility>

#include <glm/matrix.hpp>

namespace s3d::detail {
namespace {

/// cocos2d-x keeps only the translation, rotation and scale of a scene node.
glm::mat4 withoutShear(glm::mat4 matrix) {
    glm::dmat3 axes(matrix);
    const glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    for (int i = 0; i < 3; ++i) axes[i] /= scale[i];
    const double volume = std::abs(glm::determinant(axes));
    if (!(volume > 1e-6) || volume > 1 - 1e-10) return matrix;

    // Averaging with the inverse transpose converges on the nearest rotation or mirror.
    for (int step = 0; step < 32; ++step) axes = (axes + glm::transpose(glm::inverse(axes))) * 0.5;
    for (int i = 0; i < 3; ++i) matrix[i] = glm::vec4(glm::vec3(axes[i] * scale[i]), 0);
    return matrix;
}

/// A Node or Sprite3D that cocos2d-x would create. `engine_[0]` is the model's root.
struct EngineNode {
    std::string name{};
    glm::mat4 transform{1};
    std::vector<NodePartData> parts{};
    std::vector<std::size_t> children{};
};

class CocosPlacer {
public:
    explicit CocosPlacer(std::vector<NodeData> stored) : stored_(std::move(stored)) {}

    std::vector<NodeData> run() {
        buildEngineTree();
        const std::uint32_t modelRoot = emitEngineTree();
        emitSkeleton(modelRoot);
        for (NodeData& node : placed_) {
            for (NodePartData& part : node.parts) {
                rebindBones(part, modelRoot);
                part.keepsWinding = true;
            }
        }
        return std::move(placed_);
    }

private:
    void buildEngineTree() {
        std::size_t sceneRoots = 0;
        std::vector<std::size_t> childCounts(stored_.size());
        for (const NodeData& node : stored_) {
            if (!node.bone) ++(node.parent == noIndex ? sceneRoots : childCounts[node.parent]);
        }
        std::vector<std::size_t> takesChildren(stored_.size());
        for (std::size_t i = 0; i < stored_.size(); ++i) {
            NodeData& node = stored_[i];
            if (node.bone) continue;
            const bool isRoot = node.parent == noIndex;
            const bool alone = (isRoot ? sceneRoots : childCounts[node.parent]) == 1;
            takesChildren[i] = addSceneNode(node, isRoot ? 0 : takesChildren[node.parent], alone);
        }
    }

    /// Adds a node that is not a bone, as cocos2d-x does. Returns the engine node to which its children attach.
    std::size_t addSceneNode(NodeData& node, std::size_t parent, bool alone) {
        const glm::mat4 transform = withoutShear(node.transform);
        const auto addChild = [&](std::string name) {
            engine_[parent].children.push_back(engine_.size());
            engine_.push_back({.name = std::move(name), .transform = transform});
            return engine_.size() - 1;
        };
        if (node.parts.empty()) return addChild(node.name);

        if (alone) engine_[parent].name = node.name;
        std::size_t last = 0;
        bool named = false;
        for (NodePartData& part : node.parts) {
            if (alone || !part.bones.empty()) {
                engine_[0].transform = transform;
                last = 0;
            } else {
                // cocos2d-x gives the node's name to the sprite of every part, but a track finds only the first.
                last = addChild(named ? "" : node.name);
                named = true;
            }
            engine_[last].parts.push_back(std::move(part));
        }
        return last;
    }

    std::uint32_t emit(NodeData node) {
        placed_.push_back(std::move(node));
        return static_cast<std::uint32_t>(placed_.size() - 1);
    }

    /// Emits the nodes depth first, which is the order in which cocos2d-x looks for a track's node. Returns the model's
    /// root.
    std::uint32_t emitEngineTree() {
        std::uint32_t modelRoot = noIndex;
        std::vector<std::pair<std::size_t, std::uint32_t>> pending{{0, noIndex}};
        while (!pending.empty()) {
            auto [index, parent] = pending.back();
            pending.pop_back();
            EngineNode& node = engine_[index];
            // In cocos2d-x a track multiplies onto the rest transform, so the rest transform goes into an unnamed
            // parent.
            if (node.transform != glm::mat4(1)) parent = emit({.parent = parent, .transform = node.transform});
            const std::uint32_t emitted =
                emit({.name = std::move(node.name), .parent = parent, .parts = std::move(node.parts)});
            if (index == 0) modelRoot = emitted;
            for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
                pending.emplace_back(*child, emitted);
            }
        }
        return modelRoot;
    }

    void emitSkeleton(std::uint32_t modelRoot) {
        placedBones_.assign(stored_.size(), noIndex);
        for (std::size_t i = 0; i < stored_.size(); ++i) {
            NodeData& bone = stored_[i];
            if (!bone.bone) continue;
            const std::uint32_t parent = bone.parent == noIndex ? noIndex : placedBones_[bone.parent];
            placedBones_[i] = emit({.name = std::move(bone.name),
                                    .parent = parent == noIndex ? modelRoot : parent,
                                    .transform = bone.transform,
                                    .bone = true});
            if (bone.parts.empty()) continue;
            // A mesh on a bone gets the bone's transform a second time, even on top of its skinning.
            for (NodePartData& part : bone.parts) part.skinSpace = part.bones.empty() ? noIndex : modelRoot;
            emit(
                {.parent = placedBones_[i], .transform = withoutShear(bone.transform), .parts = std::move(bone.parts)});
        }
    }

    /// cocos2d-x drops a bone that is not in the skeleton. Later bones shift down, while the inverse binds do not.
    void rebindBones(NodePartData& part, std::uint32_t modelRoot) const {
        std::size_t kept = 0;
        for (const SkinBone& bone : part.bones) {
            const std::uint32_t node = bone.node == noIndex ? noIndex : placedBones_[bone.node];
            if (node != noIndex) part.bones[kept++].node = node;
        }
        for (; kept < part.bones.size(); ++kept) part.bones[kept] = {.node = modelRoot};
    }

    std::vector<NodeData> stored_;
    std::vector<EngineNode> engine_{EngineNode{}};
    std::vector<NodeData> placed_;
    std::vector<std::uint32_t> placedBones_;  // Each stored bone's index in `placed_`.
};

}  // namespace

std::vector<NodeData> placeAsCocos(std::vector<NodeData> stored) {
    return CocosPlacer(std::move(stored)).run();
}

}  // namespace s3d::detail
