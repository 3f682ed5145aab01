#pragma once

#include <span>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// The position of a trail at one moment.
struct RibbonPoint {
    glm::vec3 origin;
    glm::vec3 tip;  ///< The tip of the blade; equal to `origin` for a band.
    float scale;    ///< The factor for a band's width.
    double age = 0;
    bool followsGap = false;  ///< True if no ribbon joins this point to the preceding, older point.
};

/// The recorded points of a trail, from the oldest to the newest, and a smooth curve through them.
class RibbonPath {
public:
    /// Ages all points, and drops those that no living segment of the ribbon needs.
    void advance(double seconds, double life);
    void add(RibbonPoint point);
    /// Makes the next point start a new ribbon.
    void interrupt() { interrupted_ = true; }
    void clear() { points_.clear(); }

    /// The curve as short straight segments, none of them older than `life`. The result is valid until the next call.
    [[nodiscard]] std::span<const RibbonPoint> smooth(double life);

private:
    void addStretch(std::size_t end, double life);

    std::vector<RibbonPoint> points_;
    std::vector<RibbonPoint> curve_;
    bool interrupted_ = false;
};

}  // namespace s3d::detail
