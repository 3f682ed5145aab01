#pragma once

#include "import/fbx/fbx_baking.h"
#include "import/source_tree.h"

namespace s3d::detail {

/// The blend shapes of one node. They are read here because Assimp's versions disagree on their order and names, and
/// drop in-between shapes.
///
/// A channel's last shape becomes a target of the channel's name. Each in-between shape becomes a corrective target,
/// whose weight peaks at that shape's percentage.
class FbxMorphs {
public:
    /// Adds the node's morph targets to the model. The document must outlive this object.
    FbxMorphs(const FbxDocument& document, const FbxNode& node, const Limits& limits, ModelData& model);

    [[nodiscard]] bool empty() const { return targets_.empty(); }
    /// Adds a track to `clip` for each target that the take drives.
    void bake(const FbxTake& take, FbxSampling sampling, const ModelData& model, ClipData& clip) const;
    /// The morph offsets of a mesh whose vertices come from these control points.
    [[nodiscard]] std::vector<MorphOffset> offsetsFor(std::span<const std::uint32_t> controlPoints) const;

private:
    struct Target {
        const FbxObject* channel;
        std::uint32_t index;  // The index in `ModelData::morphTargets`.
        double peak;          // The channel's percentage at which this target's weight is 1.
        /// For an in-between shape: 0 and the percentages of all shapes of the channel, ascending. Otherwise empty.
        std::vector<double> stops;

        [[nodiscard]] float weightAt(double percent) const;
    };

    using Shape = std::map<std::uint32_t, MorphOffset>;  // Keyed by control point.

    [[nodiscard]] Shape readShape(const FbxObject& geometry, std::span<const double> percentages) const;
    /// Calls `add(suffix of the name, target, shape)` for each shape of the channel.
    void readChannel(const FbxObject& channel,
                     const std::function<void(const std::string&, Target, const Shape&)>& add) const;

    const FbxDocument* document_;
    std::vector<Target> targets_;
    std::vector<MorphOffset> offsets_;  // Here `MorphOffset::vertex` is a control point.
};

}  // namespace s3d::detail
