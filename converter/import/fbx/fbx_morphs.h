#pragma once

#include "import/fbx/fbx_baking.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// The blend shapes of one node. Assimp's versions disagree on their order and names, and drop in-between shapes.
///
/// A channel's last shape becomes a target of the channel's name. Each shape before it becomes a target that corrects
/// the straight way there, with a weight that peaks where that shape stands.
class FbxMorphs {
public:
    /// Adds its targets to the model. The document must outlive it.
    FbxMorphs(const FbxDocument& document, const FbxNode& node, const Limits& limits, ModelData& model);

    [[nodiscard]] bool empty() const { return targets_.empty(); }
    /// Adds the tracks of those that the take drives.
    void bake(const FbxTake& take, FbxSampling sampling, const ModelData& model, ClipData& clip) const;
    /// For a mesh whose vertices stand at these control points.
    [[nodiscard]] std::vector<MorphOffset> offsetsFor(std::span<const std::uint32_t> controlPoints) const;

private:
    struct Target {
        const FbxObject* channel;
        std::uint32_t index;  // In the model.
        double peak;          // The channel's percentage at which its weight is 1.
        /// For an in-between shape, the percentages of all shapes of the channel and 0, ascending. Else empty.
        std::vector<double> stops;

        [[nodiscard]] float weightAt(double percent) const;
    };

    using Shape = std::map<std::uint32_t, MorphOffset>;  // By control point.

    [[nodiscard]] Shape readShape(const FbxObject& geometry, std::span<const double> percentages) const;
    /// Calls `add(suffix of the name, target, shape)` for each.
    void readChannel(const FbxObject& channel,
                     const std::function<void(const std::string&, Target, const Shape&)>& add) const;

    const FbxDocument* document_;
    std::vector<Target> targets_;
    std::vector<MorphOffset> offsets_;  // Their vertices are control points.
};

}  // namespace s3d::detail
