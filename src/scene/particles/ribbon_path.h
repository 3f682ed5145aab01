#pragma once

#include <span>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::detail {

/// Where a trail was at one time.
struct RibbonPoint {
    glm::vec3 origin;
    glm::vec3 tip;  ///< Of the blade; the origin, for a band.
    float scale;    ///< Of a band's width.
    double age = 0;
    bool followsGap = false;  ///< No ribbon joins it to the older point before it.
};

/// The places of a trail, from the oldest to the newest, and a smooth curve through them.
class RibbonPath {
public:
    /// Ages all points, and drops those that no living stretch of the ribbon needs.
    void advance(double seconds, double life);
    void add(RibbonPoint point);
    /// The next point starts a new ribbon.
    void interrupt() { interrupted_ = true; }
    void clear() { points_.clear(); }

    /// The curve in short straight stretches, of which none is older than `life`. Valid until the next call.
    [[nodiscard]] std::span<const RibbonPoint> smooth(double life);

private:
    void addStretch(std::size_t end, double life);

    std::vector<RibbonPoint> points_;
    std::vector<RibbonPoint> curve_;
    bool interrupted_ = false;
};

}  // namespace s3d::detail
