#include "import/fbx/fbx_tree.h"

#include <algorithm>

#include "core/diagnostics.h"
#include "formats/model/unique_names.h"
#include "import/fbx/fbx_baking.h"
#include "import/fbx/fbx_visibility.h"
#include "passes/key_edit.h"

namespace s3d::detail {
namespace {

/// From the file's axes to X right, Y up and Z to the front. Identity if the file names no three different ones.
glm::mat4 axisConversion(const FbxObject& settings) {
    constexpr std::array<const char*, 3> names{"CoordAxis", "UpAxis", "FrontAxis"};
    glm::mat3 conversion(0);
    for (int row = 0; row < 3; ++row) {
        const std::string name = names[static_cast<std::size_t>(row)];
        const double axis = settings.number(name, row);
        if (axis >= 0 && axis < 3)
            conversion[static_cast<int>(axis)][row] = settings.number(name + "Sign", 1) < 0 ? -1 : 1;
    }
    return glm::determinant(conversion) == 0 ? glm::mat3(1) : conversion;
}

/// True for a node whose children are levels of detail, the finest first.
bool isLodGroup(const FbxObject& node) {
    const std::vector<const FbxObject*> attributes = node.linked("NodeAttribute");
    return node.subkind == "LodGroup" || std::ranges::count(attributes, "LodGroup", &FbxObject::subkind) > 0;
}

void warnOfApproximateCurves(const FbxTake& take, std::span<const FbxNode* const> nodes, ModelData& model) {
    std::vector<std::string_view> names;
    for (const FbxNode* node : nodes) {
        std::vector<FbxTake::UsedCurve> curves;
        take.collectCurves(*node, std::nullopt, curves);
        if (std::ranges::any_of(curves, &FbxCurve::isApproximate, &FbxTake::UsedCurve::curve))
            names.push_back(node->object->name);
    }
    if (names.empty()) return;
    warnOfLoss(model, fmt::format("in {}, the bias or velocity of tangents is left out for {}; export baked animation",
                                  quote(take.name()), listNames(names)));
}

}  // namespace

FbxTree::FbxTree(const FbxDocument& document, const ImportOptions& options, ModelData& model)
    : document_(document), model_(model) {
    const Limits& limits = options.read.limits;
    const double centimeters = document.settings().number("UnitScaleFactor", 1);
    model.version = document.versionText();
    model.metersPerUnit = std::isnormal(centimeters) && centimeters > 0 ? centimeters / 100 : 0;
    model.framesPerSecond = document.framesPerSecond();
    const FbxSampling sampling{model.framesPerSecond, options.keyTimesOnly};

    roots_ = collectChildren(document.scene(), nullptr, 1, limits);
    const std::vector<FbxTake> takes = readTakes(limits);
    for (FbxNode& node : nodes_) {
        const auto shears = [&](const FbxTake& take) { return needsScaleHelper(node, take, sampling); };
        addNode(node, shears(FbxTake()) || std::ranges::any_of(takes, shears), limits);
    }
    UniqueNames names = makeNodeNamesUnique(model);
    for (const FbxNode& node : nodes_) morphs_.try_emplace(&node, document, node, limits, model);
    for (const FbxTake& take : takes) {
        ClipData clip{.name = take.name(), .duration = take.stop() - take.start(), .start = take.start()};
        for (const FbxNode& node : nodes_) {
            bakeFbxNode(node, take, sampling, model.nodes, clip);
            morphs_.at(&node).bake(take, sampling, model, clip);
        }
        model.clips.push_back(std::move(clip));
    }
    for (FbxNode& node : nodes_) {
        if (node.mesh() != nullptr && !node.isCoarserLevel)
            applyFbxVisibility(node, takes, sampling, names, limits, model);
    }
    convertAxes();
}

const FbxNode* FbxTree::find(const FbxObject& object) const {
    const auto found = nodesByObject_.find(&object);
    return found == nodesByObject_.end() ? nullptr : found->second;
}

std::vector<const FbxNode*> FbxTree::collectChildren(const FbxObject& object, const FbxNode* parent, std::size_t depth,
                                                     const Limits& limits) {
    const bool hasLevels = isLodGroup(object);
    std::vector<const FbxNode*> children;
    for (const FbxObject* child : object.linked("Model")) {
        // Effectors are the handles of an editor's control rig.
        if (child->subkind == "IKEffector" || child->subkind == "FKEffector") continue;
        const Location location = document_.locate(*child->record);
        for (const FbxNode* above = parent; above != nullptr; above = above->parent) {
            if (above->object == child)
                throw Error(ErrorCode::Malformed, location, quote(child->name) + " is its own ancestor");
        }
        if (depth > limits.depth) throw limitError(location, "depth of the node tree", depth, "depth", limits.depth);
        if (nodes_.size() >= limits.nodes)
            throw limitError(location, "nodes", nodes_.size() + 1, "nodes", limits.nodes);
        FbxNode& node = nodes_.emplace_back(*child, parent);
        node.isCoarserLevel = parent != nullptr && (parent->isCoarserLevel || (hasLevels && !children.empty()));
        nodesByObject_.try_emplace(child, &node);
        children.push_back(&node);
        node.children = collectChildren(*child, &node, depth + 1, limits);
    }
    if (hasLevels && children.size() > 1) {
        warnOfLoss(model_, fmt::format("{} has {} levels of detail; only the meshes of the finest are kept",
                                       quote(object.name), children.size()));
    }
    return children;
}

std::vector<FbxTake> FbxTree::readTakes(const Limits& limits) const {
    std::vector<const FbxNode*> nodes;
    nodes.reserve(nodes_.size());
    for (const FbxNode& node : nodes_) nodes.push_back(&node);
    std::vector<FbxTake> takes;
    for (const FbxObject& object : document_.objects()) {
        if (object.kind != "AnimationStack") continue;
        FbxTake take(document_, object, nodes);
        if (!take.hasCurves()) continue;
        if (const double length = take.stop() - take.start(); !(length <= limits.clipDuration)) {
            throw limitError(document_.locate(*object.record), "length of " + quote(take.name()), length,
                             "clipDuration", limits.clipDuration);
        }
        warnOfApproximateCurves(take, nodes, model_);
        takes.push_back(std::move(take));
    }
    return takes;
}

void FbxTree::addNode(FbxNode& node, bool withScaleHelper, const Limits& limits) {
    const std::string& name = node.object->name;
    const bool isBone = node.object->subkind == "LimbNode" || node.object->subkind == "Limb";
    std::uint32_t parent = node.parent == nullptr ? noIndex : node.parent->index;
    if (withScaleHelper) {
        parent = node.scaleHelper =
            addImportedNode({.name = name + "_unscaled", .parent = parent, .bone = isBone}, limits, model_);
    }
    const FbxLocals rest = fbxLocalsAt(node, FbxTake(), 0);
    if (withScaleHelper) model_.nodes[parent].transform = rest.scaleHelper.matrix();
    node.index = addImportedNode({.name = name, .parent = parent, .transform = rest.node.matrix(), .bone = isBone},
                                 limits, model_);
    node.meshHolder = node.index;
}

void FbxTree::convertAxes() const {
    const glm::mat4 conversion = axisConversion(document_.settings());
    if (conversion == glm::mat4(1)) return;
    std::set<std::string_view> rootNames;
    for (const FbxNode* root : roots_) {
        NodeData& node = model_.nodes[root->index];
        node.transform = conversion * node.transform;
        rootNames.insert(node.name);
    }
    for (ClipData& clip : model_.clips) {
        for (TrackData& track : clip.tracks) {
            if (rootNames.contains(track.node)) transformTrack(track, conversion);
        }
    }
}

}  // namespace s3d::detail
