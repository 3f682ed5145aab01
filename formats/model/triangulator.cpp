#include "formats/model/triangulator.h"

#include <array>
#include <cmath>

namespace s3d::detail {
namespace {

/// Twice the signed area of a triangle.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Along the shorter diagonal, unless that folds the quad over.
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

/// Onto the coordinate plane that the polygon faces most, so that it winds counter-clockwise there.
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
        const glm::dvec3 point = glm::dvec3(corners[i]) - origin;
        ring_.push_back({.point = {point[(facing + 1) % 3], point[(facing + 2) % 3] * flip},
                         .previous = (i + count - 1) % count,
                         .next = (i + 1) % count,
                         .clipped = false});
    }
    reflex_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        if (turnAt(i) <= 0) reflex_.push_back(i);
    }
}

void Triangulator::clipEars() {
    std::uint32_t corner = 1;
    std::size_t misses = 0;
    for (std::size_t left = ring_.size(); left > 2;) {
        const bool exhausted = budget_ <= 0;
        gaveUp_ = gaveUp_ || exhausted;
        if (left == 3 || exhausted || isEar(corner)) {
            corner = clip(corner);
        } else if (misses == left) {
            // No ear is left: the rest is degenerate or crosses itself.
            corner = clip(flattestCorner(corner));
        } else {
            corner = ring_[corner].next;
            ++misses;
            continue;
        }
        misses = 0;
        --left;
    }
}

double Triangulator::turnAt(std::uint32_t corner) const {
    const Corner& middle = ring_[corner];
    return turn(ring_[middle.previous].point, middle.point, ring_[middle.next].point);
}

bool Triangulator::isEar(std::uint32_t corner) {
    --budget_;
    if (turnAt(corner) <= 0) return false;
    const glm::dvec2 a = ring_[ring_[corner].previous].point;
    const glm::dvec2 b = ring_[corner].point;
    const glm::dvec2 c = ring_[ring_[corner].next].point;
    for (const std::uint32_t other : reflex_) {
        --budget_;
        const glm::dvec2 point = ring_[other].point;
        // A bridge to a hole visits its two ends twice.
        if (ring_[other].clipped || point == a || point == b || point == c) continue;
        if (turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0) return false;
    }
    return true;
}

std::uint32_t Triangulator::flattestCorner(std::uint32_t start) {
    std::uint32_t flattest = start;
    for (std::uint32_t corner = ring_[start].next; corner != start; corner = ring_[corner].next) {
        --budget_;
        if (std::abs(turnAt(corner)) < std::abs(turnAt(flattest))) flattest = corner;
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
