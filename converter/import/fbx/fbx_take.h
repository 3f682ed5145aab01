#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "import/fbx/fbx_curve.h"
#include "import/fbx/fbx_node.h"

namespace s3d::detail {

/// An "AnimationStack": what its layers do to the nodes and to the channels of blend shapes.
class FbxTake {
public:
    struct UsedCurve {
        const FbxCurve* curve;
        bool isAngle;
    };

    /// An empty take, which gives the rest pose.
    FbxTake() = default;
    FbxTake(const FbxDocument& document, const FbxObject& stack, std::span<const FbxNode* const> nodes);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// True if any property has a curve, not only a transform.
    [[nodiscard]] bool hasCurves() const { return hasCurves_; }
    [[nodiscard]] double start() const { return start_; }
    [[nodiscard]] double stop() const { return stop_; }

    [[nodiscard]] bool drives(const FbxNode& node) const { return drivers_.contains(&node); }
    [[nodiscard]] FbxNodeState stateOf(const FbxNode& node, double time) const;
    /// Appends the curves of one property of a node, or of all its properties.
    void collectCurves(const FbxNode& node, std::optional<FbxProperty> property, std::vector<UsedCurve>& curves) const;

    // These three functions are for the one scalar of an object that a take may drive: the "DeformPercent" of a blend
    // shape's channel, or the "Visibility" of a node.
    [[nodiscard]] bool drives(const FbxObject& object) const { return scalarDrivers_.contains(&object); }
    [[nodiscard]] double scalarOf(const FbxObject& object, double time) const;
    [[nodiscard]] std::vector<UsedCurve> curvesOf(const FbxObject& object) const;

private:
    struct Layer {
        std::size_t order;
        double weight;                         // In percent.
        std::shared_ptr<const FbxCurve> fade;  // Replaces `weight`; may be null.
        bool additive;
        bool composesRotations;  // If false, Euler angles are added.
        bool multipliesScales;   // If false, scales are added.

        [[nodiscard]] double weightAt(double time) const;
    };

    /// One layer's animation of one property.
    struct Driver {
        Layer layer;
        FbxProperty property;
        glm::dvec3 constant;  // The value of an axis that has no curve.
        std::array<std::optional<FbxCurve>, 3> curves;
    };

    struct ScalarDriver {
        Layer layer;
        double constant;
        std::optional<FbxCurve> curve;
    };

    using Layers = std::unordered_map<const FbxObject*, Layer>;  // Keyed by "AnimationCurveNode".

    [[nodiscard]] Layers readLayers(const FbxDocument& document, const FbxObject& stack);
    void addDrivers(const FbxDocument& document, const FbxNode& node, const Layers& layers);
    void addScalarDrivers(const FbxDocument& document, const FbxObject& object, const Layers& layers);
    void findRange(const FbxDocument& document, const FbxObject& stack);

    std::string name_;
    bool hasCurves_ = false;
    double start_ = 0;
    double stop_ = 0;
    std::unordered_map<const FbxNode*, std::vector<Driver>> drivers_;                // In the order of their layers.
    std::unordered_map<const FbxObject*, std::vector<ScalarDriver>> scalarDrivers_;  // In the order of their layers.
};

}  // namespace s3d::detail
