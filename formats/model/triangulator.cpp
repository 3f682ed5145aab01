#include "formats/model/triangulator.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace s3d::detail {
namespace {

/// Twice the signed area of a triangle.
double signedArea(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Splits a quad along its shorter diagonal, unless that folds the quad over.
std::span<const std::uint32_t> splitQuad(std::span<const glm::vec3> corners) {
    static constexpr std::array<std::uint32_t, 6> throughFirst{0, 1, 2, 0, 2, 3};
    static constexpr std::array<std::uint32_t, 6> throughSecond{0, 1, 3, 1, 2, 3};
    const glm::vec3 first = corners[2] - corners[0];
    const glm::vec3 second = corners[3] - corners[1];
    const auto folds = [](glm::vec3 diagonal, glm::vec3 toOneSide, glm::vec3 toOtherSide) {
        return glm::dot(glm::cross(diagonal, toOneSide), glm::cross(diagonal, toOtherSide)) > 0;
    };
    const bool firstFolds = folds(first, corners[1] - corners[0], corners[3] - corners[0]);
    const bool secondFolds = folds(second, corners[0] - corners[1], corners[2] - corners[1]);
    if (firstFolds != secondFolds) return firstFolds ? throughSecond : throughFirst;
    return glm::dot(first, first) <= glm::dot(second, second) ? throughFirst : throughSecond;
}

}  // namespace

std::span<const std::uint32_t> Triangulator::triangulate(std::span<const glm::vec3> corners) {
    if (corners.size() == 4) return splitQuad(corners);
    // Ordinary polygons never use the budget up, however many there are.
    budget_ += 1000 * static_cast<std::int64_t>(corners.size());
    triangles_.clear();
    project(corners);
    clipEars();
    return triangles_;
}

/// Projects the corners onto the coordinate plane that the polygon faces most, so that it winds counter-clockwise
/// there.
void Triangulator::project(std::span<const glm::vec3> corners) {
    const glm::dvec3 origin(corners[0]);
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal += glm::cross(glm::dvec3(corners[i - 1]) - origin, glm::dvec3(corners[i]) - origin);
    }
    int facing = std::abs(normal.x) > std::abs(normal.y) ? 0 : 1;
    if (std::abs(normal.z) >= std::abs(normal[facing])) facing = 2;
    const double flip = normal[facing] < 0 ? -1 : 1;

    const auto count = static_cast<std::uint32_t>(corners.size());
    ring_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        glm::dvec3 point = glm::dvec3(corners[i]) - origin;
        // NaN has no place in a sorted tree. The validator refuses such a mesh later.
        if (!std::isfinite(point.x + point.y + point.z)) point = glm::dvec3(0);
        ring_.push_back({.point = {point[(facing + 1) % 3], point[(facing + 2) % 3] * flip},
                         .previous = (i + count - 1) % count,
                         .next = (i + 1) % count,
                         .clipped = false});
    }
    reflex_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        if (signedAreaAt(i) <= 0) reflex_.push_back(i);
    }
    boxes_.resize(reflex_.size());
    buildTree(0, reflex_.size());
}

void Triangulator::buildTree(std::size_t begin, std::size_t end) {
    if (begin == end) return;
    const std::span corners = std::span(reflex_).subspan(begin, end - begin);
    Box box{ring_[corners.front()].point, ring_[corners.front()].point};
    for (const std::uint32_t corner : corners)
        box = {glm::min(box.min, ring_[corner].point), glm::max(box.max, ring_[corner].point)};
    const int axis = box.max.x - box.min.x > box.max.y - box.min.y ? 0 : 1;
    std::ranges::nth_element(corners, corners.begin() + std::ssize(corners) / 2, {},
                             [&](std::uint32_t corner) { return ring_[corner].point[axis]; });
    const std::size_t middle = begin + corners.size() / 2;
    boxes_[middle] = box;
    buildTree(begin, middle);
    buildTree(middle + 1, end);
}

bool Triangulator::holdsReflexCorner(const Triangle& triangle, std::size_t begin, std::size_t end) {
    if (begin == end) return false;
    --budget_;
    const auto [a, b, c] = triangle;
    const std::size_t middle = begin + (end - begin) / 2;
    const Box& box = boxes_[middle];
    const auto liesBeyond = [&box](glm::dvec2 from, glm::dvec2 to) {
        return signedArea(from, to, {to.y > from.y ? box.min.x : box.max.x, to.x > from.x ? box.max.y : box.min.y}) < 0;
    };
    if (box.min.x > std::max({a.x, b.x, c.x}) || box.max.x < std::min({a.x, b.x, c.x}) ||
        box.min.y > std::max({a.y, b.y, c.y}) || box.max.y < std::min({a.y, b.y, c.y}) || liesBeyond(a, b) ||
        liesBeyond(b, c) || liesBeyond(c, a))
        return false;
    const Corner& root = ring_[reflex_[middle]];
    const glm::dvec2 point = root.point;
    // A bridge to a hole visits its two ends twice.
    const bool counts = !root.clipped && point != a && point != b && point != c;
    if (counts && signedArea(a, b, point) >= 0 && signedArea(b, c, point) >= 0 && signedArea(c, a, point) >= 0)
        return true;
    return holdsReflexCorner(triangle, begin, middle) || holdsReflexCorner(triangle, middle + 1, end);
}

/// Clipping an ear can only turn its two neighbours into ears, so only those are tried again. Where an outline touches
/// itself that is not so, and all corners get another try before any is clipped by force.
void Triangulator::clipEars() {
    untried_.clear();
    std::uint32_t survivor = 1;
    bool isStuck = false;
    for (std::size_t left = ring_.size(); left > 2;) {
        if (untried_.empty() && !isStuck) {
            for (std::uint32_t corner = survivor; untried_.size() < left; corner = ring_[corner].next)
                untried_.push_back(corner);
            isStuck = true;
        }
        gaveUp_ = gaveUp_ || budget_ <= 0;
        // If no ear is left, the rest is degenerate or crosses itself.
        const bool byForce = untried_.empty();
        const std::uint32_t corner = byForce ? flattestCorner(survivor) : untried_.front();
        if (!byForce) untried_.pop_front();
        if (ring_[corner].clipped || !(byForce || left == 3 || budget_ <= 0 || isEar(corner))) continue;
        survivor = clip(corner);
        untried_.push_front(survivor);
        untried_.push_back(ring_[survivor].previous);
        isStuck = false;
        --left;
    }
}

double Triangulator::signedAreaAt(std::uint32_t corner) const {
    const Corner& middle = ring_[corner];
    return signedArea(ring_[middle.previous].point, middle.point, ring_[middle.next].point);
}

bool Triangulator::isEar(std::uint32_t corner) {
    --budget_;
    if (signedAreaAt(corner) <= 0) return false;
    const Corner& tip = ring_[corner];
    return !holdsReflexCorner({ring_[tip.previous].point, tip.point, ring_[tip.next].point}, 0, reflex_.size());
}

std::uint32_t Triangulator::flattestCorner(std::uint32_t start) {
    std::uint32_t flattest = start;
    for (std::uint32_t corner = ring_[start].next; corner != start; corner = ring_[corner].next) {
        --budget_;
        if (std::abs(signedAreaAt(corner)) < std::abs(signedAreaAt(flattest))) flattest = corner;
    }
    return flattest;
}

std::uint32_t Triangulator::clip(std::uint32_t corner) {
    Corner& tip = ring_[corner];
    triangles_.insert(triangles_.end(), {tip.previous, corner, tip.next});
    ring_[tip.previous].next = tip.next;
    ring_[tip.next].previous = tip.previous;
    tip.clipped = true;
    return tip.next;
}

}  // namespace s3d::detail
