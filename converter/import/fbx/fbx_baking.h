#pragma once

#include "import/fbx/fbx_take.h"

// From FBX's curves, pivots and scale inheritance to plain transforms and linear keys.
namespace s3d::detail {

struct FbxSampling {
    double framesPerSecond;
    bool keyTimesOnly;
};

/// A node's local transform, and that of its scale helper if it has one.
struct FbxLocals {
    Trs node;
    Trs scaleHelper{};
};

/// The times, ascending and within the take, at which linear keys follow these curves.
[[nodiscard]] std::vector<double> fbxSampleTimes(const std::vector<FbxTake::UsedCurve>& curves, const FbxTake& take,
                                                 FbxSampling sampling);

[[nodiscard]] FbxLocals fbxLocalsAt(const FbxNode& node, const FbxTake& take, double time);

/// True if, in the take, the node's transform relative to its parent would have shear, which a key cannot hold.
[[nodiscard]] bool needsScaleHelper(const FbxNode& node, const FbxTake& take, FbxSampling sampling);

/// Adds the tracks of a node and its scale helper, if the take moves them.
void bakeFbxNode(const FbxNode& node, const FbxTake& take, FbxSampling sampling, std::span<const NodeData> nodes,
                 ClipData& clip);

}  // namespace s3d::detail
