#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace s3d::detail {

enum class BodyPart : std::uint8_t {
    Unknown,
    Hips,
    Spine,
    Neck,
    Head,
    Shoulder,
    UpperArm,
    LowerArm,
    Hand,
    Finger,
    UpperLeg,
    LowerLeg,
    Foot,
    Toes
};
enum class BodySide : std::uint8_t { Middle, Left, Right };

/// A bone of a human figure, whatever a rig calls it.
struct HumanoidBone {
    BodyPart part = BodyPart::Unknown;
    BodySide side = BodySide::Middle;
    int finger = 0;   ///< Which finger, counted from 0 for the thumb.
    int segment = 0;  ///< Which bone of the spine or of a finger, counted from 0 at its root.

    friend auto operator<=>(const HumanoidBone&, const HumanoidBone&) = default;
};

/// Recognises a bone by its name. Knows Mixamo's "mixamorig:LeftUpLeg", Unity's "LeftUpperLeg" and Biped's "Bip01 L
/// Thigh", and spellings with the side at the end, such as "thigh.L".
[[nodiscard]] HumanoidBone humanoidBoneOf(std::string_view name);

}  // namespace s3d::detail
