#include "import/fbx/fbx_node.h"

namespace s3d::detail {
namespace {

/// By "RotationOrder": the axes in the order in which they are turned about.
constexpr std::array<std::array<int, 3>, 6> axisOrders{
    {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};

glm::dquat fromEuler(glm::dvec3 degrees, std::size_t order = 0) {
    glm::dquat rotation(1, 0, 0, 0);
    for (const int axis : axisOrders[order]) {
        if (degrees[axis] != 0) rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * rotation;
    }
    return rotation;
}

}  // namespace

FbxNode::FbxNode(const FbxObject& model, const FbxNode* parentNode)
    : object(&model),
      parent(parentNode),
      usesRotationSpace(model.number("RotationActive") != 0 && model.number("RotationSpaceForLimitOnly") == 0) {
    for (std::size_t i = 0; i < fbxPropertyNames.size(); ++i) {
        rest.values[i] = model.vector(fbxPropertyNames[i], i == FbxScaling ? 1 : 0);
    }
    const double inheritType = model.number("InheritType");
    if (parent != nullptr && inheritType == 0) inheritance = FbxInheritance::ByAxis;
    if (parent != nullptr && inheritType == 2) inheritance = FbxInheritance::SkipsParents;
    const double order = model.number("RotationOrder");
    if (usesRotationSpace && order > 0 && order < axisOrders.size()) rotationOrder = static_cast<std::size_t>(order);
}

glm::dquat FbxNode::rotationOf(glm::dvec3 degrees) const {
    return fromEuler(degrees, rotationOrder);
}

Trs FbxNode::transformIn(const FbxNodeState& state) const {
    const auto& values = state.values;
    glm::dquat rotation = rotationOf(values[FbxRotation]) * state.layerRotation;
    if (usesRotationSpace) {
        rotation = fromEuler(values[FbxPreRotation]) * rotation * glm::conjugate(fromEuler(values[FbxPostRotation]));
    }
    const glm::dvec3 scaledOrigin = values[FbxScalingOffset] + values[FbxScalingPivot] * (1.0 - values[FbxScaling]);
    const glm::dvec3 turnedOrigin = values[FbxRotationPivot] + rotation * (scaledOrigin - values[FbxRotationPivot]);
    return {values[FbxTranslation] + values[FbxRotationOffset] + turnedOrigin, glm::quat(rotation), values[FbxScaling]};
}

const FbxObject* FbxNode::mesh() const {
    for (const FbxObject* stored : object->linked("Geometry")) {
        if (stored->subkind == "Mesh") return stored;
    }
    return nullptr;
}

glm::mat4 FbxNode::geometry() const {
    return Trs{object->vector("GeometricTranslation"), glm::quat(fromEuler(object->vector("GeometricRotation"))),
               object->vector("GeometricScaling", 1)}
        .matrix();
}

}  // namespace s3d::detail
