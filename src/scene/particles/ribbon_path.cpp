#include "scene/particles/ribbon_path.h"

#include <algorithm>
#include <array>

namespace s3d::detail {
namespace {

/// The curve's tangent at a point between two others, shortened where the curve would otherwise overshoot a sudden
/// stop.
glm::vec3 ribbonSlope(glm::vec3 before, glm::vec3 at, glm::vec3 after, double seconds, double stretchSeconds) {
    const glm::vec3 slope = (after - before) * static_cast<float>(stretchSeconds / std::max(seconds, 1e-9));
    if (before == at || after == at) return slope;
    const float longest = 3 * std::min(glm::distance(before, at), glm::distance(at, after));
    return glm::length(slope) > longest ? glm::normalize(slope) * longest : slope;
}

/// A point on the cubic Hermite curve between the two middle `points`, whose tangents come from the outer two.
glm::vec3 ribbonCurve(const std::array<const RibbonPoint*, 4>& points, glm::vec3 RibbonPoint::* member, float t) {
    const auto [before, from, to, after] = points;
    const glm::vec3 chord = to->*member - from->*member;
    if (chord == glm::vec3(0)) return from->*member;
    const double seconds = from->age - to->age;
    const glm::vec3 out = ribbonSlope(before->*member, from->*member, to->*member, before->age - to->age, seconds);
    const glm::vec3 in = ribbonSlope(from->*member, to->*member, after->*member, from->age - after->age, seconds);
    return from->*member + (out + (3.0f * chord - 2.0f * out - in + (out + in - 2.0f * chord) * t) * t) * t;
}

}  // namespace

void RibbonPath::advance(double seconds, double life) {
    for (RibbonPoint& point : points_) point.age += seconds;
    // The newest expired point still ends the oldest segment, and the point before it gives that end its tangent.
    constexpr std::ptrdiff_t deadPointsKept = 2;
    const auto living = std::ranges::find_if(points_, [life](const RibbonPoint& point) { return point.age < life; });
    if (living == points_.end() && interrupted_) return points_.clear();
    if (living - points_.begin() > deadPointsKept) points_.erase(points_.begin(), living - deadPointsKept);
}

void RibbonPath::add(RibbonPoint point) {
    // Points closer in time than this are merged, so that their number stays in proportion to the life however short
    // the steps are.
    constexpr double shortestStretch = 1.0 / 250;
    point.followsGap = interrupted_;
    interrupted_ = false;
    const std::size_t count = points_.size();
    if (!point.followsGap && count >= 2 && !points_.back().followsGap &&
        points_[count - 2].age - points_.back().age < shortestStretch)
        points_.pop_back();
    points_.push_back(point);
}

void RibbonPath::addStretch(std::size_t end, double life) {
    constexpr double longestPiece = 1.0 / 240;
    constexpr double mostPieces = 16;
    const RibbonPoint& from = points_[end - 1];
    const RibbonPoint& to = points_[end];
    const bool hasBefore = end >= 2 && !from.followsGap;
    const bool hasAfter = end + 1 < points_.size() && !points_[end + 1].followsGap;
    const std::array around{hasBefore ? &points_[end - 2] : &from, &from, &to, hasAfter ? &points_[end + 1] : &to};

    const double seconds = from.age - to.age;
    const double start = from.age > life ? (from.age - life) / seconds : 0;
    const auto pieces = static_cast<int>(std::clamp(std::round(seconds / longestPiece), 1.0, mostPieces));
    const bool startsRibbon = curve_.empty() || !hasBefore;
    for (int piece = startsRibbon ? 0 : 1; piece <= pieces; ++piece) {
        const double share = glm::mix(start, 1.0, static_cast<double>(piece) / pieces);
        const auto t = static_cast<float>(share);
        curve_.push_back({ribbonCurve(around, &RibbonPoint::origin, t), ribbonCurve(around, &RibbonPoint::tip, t),
                          glm::mix(from.scale, to.scale, t), glm::mix(from.age, to.age, share), piece == 0});
    }
}

std::span<const RibbonPoint> RibbonPath::smooth(double life) {
    curve_.clear();
    for (std::size_t end = 1; end < points_.size(); ++end) {
        if (points_[end].age < life && !points_[end].followsGap) addStretch(end, life);
    }
    return curve_;
}

}  // namespace s3d::detail
