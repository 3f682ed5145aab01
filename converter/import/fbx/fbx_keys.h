#pragma once

#include "import/fbx/fbx_document.h"

namespace s3d::detail {

/// A key of a curve, in the terms of FBX 7.
struct FbxStoredKey {
    /// The bits of "KeyAttrFlags".
    enum Flag : std::uint32_t {
        Constant = 0x2,
        Linear = 0x4,
        Cubic = 0x8,
        ConstantNext = 0x100,
        TangentTcb = 0x200,
        TangentUser = 0x400,
        Clamped = 0x1000,
        TimeIndependent = 0x2000,
        NoOvershoot = 0x4000,
        WeightedOut = 0x1000000,
        WeightedNextIn = 0x2000000,
        HasVelocity = 0x30000000,
    };

    double ticks = 0;
    double value = 0;
    std::uint32_t flags = Linear;
    /// This key's outgoing slope and the next key's incoming slope; or tension, continuity and bias.
    glm::dvec3 tangents{0};
    /// The lengths of those two tangents as fractions of the segment, if the flags say that they are weighted.
    glm::dvec2 weights{0};
    bool hasVelocity = false;

    [[nodiscard]] bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
};

/// The keys of an "AnimationCurve", or of an FBX 6 "Channel".
///
/// @throws Error if the keys are damaged or out of order.
[[nodiscard]] std::vector<FbxStoredKey> readFbxKeys(const FbxDocument& document, const FbxRecord& curve);

}  // namespace s3d::detail
