#include "import/fbx/fbx_visibility.h"

#include <algorithm>

#include "formats/c3/c3_vocabulary.h"
#include "passes/hidden_meshes.h"

namespace s3d::detail {
namespace {

/// The node, and the ancestors whose visibility it inherits.
std::vector<const FbxObject*> visibilityChainOf(const FbxNode& node) {
    std::vector<const FbxObject*> chain;
    for (const FbxNode* at = &node; at != nullptr; at = at->parent) {
        chain.push_back(at->object);
        if (at->object->number("Visibility Inheritance", 1) == 0) break;
    }
    return chain;
}

bool isShownAt(std::span<const FbxObject* const> chain, const FbxTake& take, double time) {
    return std::ranges::all_of(chain, [&](const FbxObject* node) { return take.scalarOf(*node, time) > 0; });
}

/// Visibility in a take as a scale of 1 or 0, with a key wherever it changes.
Channel<glm::vec3> visibilityIn(const FbxTake& take, std::span<const FbxObject* const> chain, FbxSampling sampling) {
    std::vector<FbxTake::UsedCurve> curves;
    for (const FbxObject* node : chain) std::ranges::copy(take.curvesOf(*node), std::back_inserter(curves));
    Channel<glm::vec3> scale{.interpolation = Interpolation::Step};
    for (const double time : fbxSampleTimes(curves, take, sampling)) {
        const glm::vec3 value(isShownAt(chain, take, time) ? 1 : 0);
        if (!scale.values.empty() && scale.values.back() == value) continue;
        scale.times.push_back(static_cast<float>(time - take.start()));
        scale.values.push_back(value);
    }
    return scale;
}

}  // namespace

void applyFbxVisibility(FbxNode& node, std::span<const FbxTake> takes, FbxSampling sampling, UniqueNames& names,
                        const Limits& limits, ModelData& model) {
    const std::vector<const FbxObject*> chain = visibilityChainOf(node);
    const glm::vec3 atRest(isShownAt(chain, FbxTake(), 0) ? 1 : 0);
    std::vector<Channel<glm::vec3>> scales;
    scales.reserve(takes.size());
    for (const FbxTake& take : takes) scales.push_back(visibilityIn(take, chain, sampling));
    const bool isKeyed =
        std::ranges::any_of(scales, [&](const auto& scale) { return scale.values != std::vector{atRest}; });
    const std::string name = model.nodes[node.index].name;
    if (isKeyed) {
        const NodeData holder{.name = names.take(name + visibilitySuffix),
                              .parent = node.index,
                              .transform = glm::mat4(glm::mat3(atRest.x))};
        node.meshHolder = addImportedNode(holder, limits, model);
        for (std::size_t i = 0; i < scales.size(); ++i) {
            model.clips[i].tracks.push_back(
                {holder.name, {{0}, {glm::vec3(0)}}, {{0}, {glm::quat(1, 0, 0, 0)}}, std::move(scales[i])});
        }
    } else if (atRest.x == 0) {
        if (!node.children.empty()) {
            node.meshHolder =
                addImportedNode({.name = names.take(name + holderSuffix), .parent = node.index}, limits, model);
        }
        model.nodes[node.meshHolder].visible = false;
    }
}

void scaleSkinsWithVisibility(ModelData& model) {
    for (NodeData& holder : model.nodes) {
        if (!holder.name.ends_with(visibilitySuffix)) continue;
        for (NodePartData& part : holder.parts) {
            if (!part.bones.empty()) part.skinSpace = holder.parent;
        }
    }
}

}  // namespace s3d::detail
