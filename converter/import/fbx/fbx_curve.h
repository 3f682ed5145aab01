#pragma once

#include "import/fbx/fbx_keys.h"

namespace s3d::detail {

/// One animated number of an FBX file, with its tangents and steps. Times are seconds.
class FbxCurve {
public:
    enum class Segment : std::uint8_t { Hold, HoldNext, Linear, Cubic };

    /// The slope of a tangent, and the share of the segment that it reaches into.
    struct Tangent {
        double slope = 0;
        double weight = 1.0 / 3;
    };

    struct Key {
        double time;
        double value;
        Segment segment = Segment::Linear;  ///< From this key to the next.
        Tangent in{};
        Tangent out{};
    };

    /// @throws Error if its arrays do not fit together.
    FbxCurve(const FbxDocument& document, const FbxRecord& record);

    [[nodiscard]] std::span<const Key> keys() const { return keys_; }
    /// True if it does more outside its keys than hold the nearest.
    [[nodiscard]] bool extrapolates() const { return before_.type != 'C' || after_.type != 'C'; }
    /// True if a tangent has MotionBuilder's bias or velocity, which `at` does not follow.
    [[nodiscard]] bool isApproximate() const { return approximate_; }
    /// It must have a key.
    [[nodiscard]] double at(double time) const;

private:
    struct Extrapolation {
        /// 'C' holds, 'K' keeps the slope, 'R' repeats, 'A' repeats and adds up, 'M' mirrors.
        char type = 'C';
        double repeats = -1;  ///< Negative for ever.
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
