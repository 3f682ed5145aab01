#pragma once

#include <array>

#include "formats/model/node_transforms.h"
#include "import/fbx/fbx_document.h"

namespace s3d::detail {

/// The vectors that make up a node's transform. Each can be animated. Rotations are Euler angles in degrees.
enum FbxProperty : std::uint8_t {
    FbxTranslation,
    FbxRotation,
    FbxScaling,
    FbxPreRotation,
    FbxPostRotation,
    FbxRotationOffset,
    FbxRotationPivot,
    FbxScalingOffset,
    FbxScalingPivot,
};

inline constexpr std::array<std::string_view, 9> fbxPropertyNames{"Lcl Translation", "Lcl Rotation",  "Lcl Scaling",
                                                                  "PreRotation",     "PostRotation",  "RotationOffset",
                                                                  "RotationPivot",   "ScalingOffset", "ScalingPivot"};

/// The values of all `FbxProperty` vectors at one time.
struct FbxNodeState {
    std::array<glm::dvec3, fbxPropertyNames.size()> values{};
    glm::dquat layerRotation{1, 0, 0, 0};  ///< The rotation that blended layers multiply after `FbxRotation`.
};

/// How a node inherits its parent's scale. The node's position is always scaled by the parent.
enum class FbxInheritance : std::uint8_t {
    ByAxis,        ///< Multiplies the node's own scale axis by axis, however the node is rotated.
    Plain,         ///< A product of matrices.
    SkipsParents,  ///< As `ByAxis`, but without the parent's own scale: Maya's segment scale compensation.
};

/// A "Model" of an FBX file.
struct FbxNode {
    FbxNode(const FbxObject& model, const FbxNode* parentNode);

    /// The local transform with pivots and offsets multiplied out, and without regard to inheritance.
    [[nodiscard]] Trs transformIn(const FbxNodeState& state) const;
    /// Converts Euler angles, in this node's rotation order, to a quaternion.
    [[nodiscard]] glm::dquat rotationOf(glm::dvec3 degrees) const;
    /// The geometric transform, which applies to the node's mesh and not to its children.
    [[nodiscard]] glm::mat4 geometry() const;
    /// The node's "Geometry" of polygons, or null.
    [[nodiscard]] const FbxObject* mesh() const;

    const FbxObject* object;
    const FbxNode* parent;
    FbxNodeState rest;
    FbxInheritance inheritance = FbxInheritance::Plain;
    bool usesRotationSpace;  ///< If false, pre-rotation, post-rotation and rotation order are ignored.
    std::size_t rotationOrder = 0;

    std::vector<const FbxNode*> children;
    std::uint32_t index = noIndex;  ///< The node's index in the model.
    /// The index of a node added above this one to undo its parent's non-uniform scale, where that is needed to avoid
    /// shear.
    std::uint32_t scaleHelper = noIndex;
    std::uint32_t meshHolder = noIndex;  ///< The index of the node that draws the mesh. Usually `index`.
    bool isCoarserLevel = false;         ///< True within a level of detail other than the finest.
};

}  // namespace s3d::detail
