#pragma once

#include "import/fbx/fbx_keys.h"

namespace s3d::detail {

/// An animation curve of an FBX file: one number over time, with its tangents and steps. Times are seconds.
class FbxCurve {
public:
    enum class Segment : std::uint8_t { Hold, HoldNext, Linear, Cubic };

    /// The slope of a tangent, and its length as a fraction of the segment's duration.
    struct Tangent {
        double slope = 0;
        double weight = 1.0 / 3;
    };

    struct Key {
        double time;
        double value;
        Segment segment = Segment::Linear;  ///< The interpolation from this key to the next key.
        Tangent in{};
        Tangent out{};
    };

    /// @throws Error if the record's arrays do not fit together.
    FbxCurve(const FbxDocument& document, const FbxRecord& record);

    [[nodiscard]] std::span<const Key> keys() const { return keys_; }
    /// True if, outside its keys, the curve does anything but hold the nearest key.
    [[nodiscard]] bool extrapolates() const { return before_.type != 'C' || after_.type != 'C'; }
    /// True if a tangent has MotionBuilder's bias or velocity, which `at` does not follow.
    [[nodiscard]] bool isApproximate() const { return approximate_; }
    /// The value at `time`. The curve must have a key.
    [[nodiscard]] double at(double time) const;

private:
    struct Extrapolation {
        /// 'C' holds, 'K' keeps the slope, 'R' repeats, 'A' repeats and adds up, 'M' mirrors.
        char type = 'C';
        double repeats = -1;  ///< Negative to repeat for ever.
    };

    /// Sets the segment that starts at a key, and the tangents at both its ends.
    void shapeSegment(std::size_t index, const FbxStoredKey& stored);
    [[nodiscard]] double within(double time) const;
    [[nodiscard]] double outside(double time, bool isAfter) const;

    std::vector<Key> keys_;
    Extrapolation before_;
    Extrapolation after_;
    bool approximate_ = false;
};

}  // namespace s3d::detail
