#pragma once

#include <array>

#include "formats/model/node_transforms.h"
#include "import/fbx/fbx_document.h"

namespace s3d::detail {

/// The vectors that make up a node's transform. Each can be animated. Angles are Euler's, in degrees.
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

/// The values of all of them at one time.
struct FbxNodeState {
    std::array<glm::dvec3, fbxPropertyNames.size()> values{};
    glm::dquat layerRotation{1, 0, 0, 0};  ///< What additive layers put behind `FbxRotation`.
};

/// What a node takes of its parent's scale. Its position always takes all.
enum class FbxInheritance : std::uint8_t {
    ByAxis,        ///< It multiplies the node's own, whichever way the node is turned.
    Plain,         ///< A product of matrices.
    SkipsParents,  ///< As `ByAxis`, without the parent's own: Maya's segment scale compensation.
};

/// A "Model" of an FBX file.
struct FbxNode {
    FbxNode(const FbxObject& model, const FbxNode* parentNode);

    /// With pivots and offsets multiplied out, and without regard to inheritance.
    [[nodiscard]] Trs transformIn(const FbxNodeState& state) const;
    /// Of `FbxRotation`'s angles.
    [[nodiscard]] glm::dquat rotationOf(glm::dvec3 degrees) const;
    /// The transform of its mesh alone.
    [[nodiscard]] glm::mat4 geometry() const;
    /// Its "Geometry" of polygons, or null.
    [[nodiscard]] const FbxObject* mesh() const;

    const FbxObject* object;
    const FbxNode* parent;
    FbxNodeState rest;
    FbxInheritance inheritance = FbxInheritance::Plain;
    bool usesRotationSpace;  ///< Without, pre-rotation, post-rotation and rotation order do not count.
    std::size_t rotationOrder = 0;

    std::vector<const FbxNode*> children;
    std::uint32_t index = noIndex;  ///< In the model.
    /// In the model: a node above it that undoes its parent's uneven scale, where that is needed to avoid shear.
    std::uint32_t unscaler = noIndex;
    std::uint32_t meshHolder = noIndex;  ///< In the model: the node that draws its mesh. Usually `index`.
    bool isCoarserLevel = false;         ///< It lies in a level of detail other than the finest.
};

}  // namespace s3d::detail
