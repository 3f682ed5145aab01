#include "scene/spine/polygon_mask.h"

#include <algorithm>

#include <sprite3d/core/aabb.h>

namespace s3d::detail::spine {

bool polygonHolds(std::span<const glm::vec2> polygon, glm::vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec2 from = polygon[i] - point;
        const glm::vec2 to = polygon[(i + 1) % polygon.size()] - point;
        if ((from.y > 0) != (to.y > 0) && (cross(from, to) > 0) == (to.y > 0)) inside = !inside;
    }
    return inside;
}

void PolygonMask::setPolygon(std::span<const glm::vec2> polygon) {
    pieces_.clear();
    outline_.clear();
    const std::size_t count = polygon.size();
    float area = 0;
    AABB box;
    glm::bvec2 turnsEachWay(false);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec2 next = polygon[(i + 1) % count];
        const float turn = cross(next - polygon[i], polygon[(i + 2) % count] - next);
        turnsEachWay[turn > 0 ? 0 : 1] |= turn != 0;
        area += cross(polygon[i] - polygon[0], next - polygon[0]);
        outline_.emplace_back(polygon[i], 0);
        box.expand(outline_.back());
    }
    low_ = box.min;
    high_ = box.max;
    if (!std::isnormal(area)) return;
    if (area < 0) std::ranges::reverse(outline_);

    pieceSize_ = glm::all(turnsEachWay) ? 3 : count;
    if (pieceSize_ == count) return pieces_.assign(outline_.begin(), outline_.end());
    for (const std::uint32_t corner : triangulator_.triangulate(outline_)) pieces_.emplace_back(outline_[corner]);
}

std::span<const PolygonMask::Corner> PolygonMask::cut(const std::array<Corner, 3>& triangle) {
    result_.clear();
    const glm::vec2 low = glm::min(glm::min(triangle[0], triangle[1]), triangle[2]);
    const glm::vec2 high = glm::max(glm::max(triangle[0], triangle[1]), triangle[2]);
    if (low.x > high_.x || low.y > high_.y || high.x < low_.x || high.y < low_.y) return {};
    for (std::size_t first = 0; first < pieces_.size(); first += pieceSize_) {
        const std::span piece = std::span(pieces_).subspan(first, pieceSize_);
        // Skip degenerate triangles, whose edges would not agree on an inside.
        if (pieceSize_ == 3 && !(cross(piece[1] - piece[0], piece[2] - piece[0]) > 0)) continue;
        ring_.assign(triangle.begin(), triangle.end());
        for (std::size_t i = 0; i < piece.size() && !ring_.empty(); ++i) {
            cutAlong(piece[i], piece[(i + 1) % piece.size()]);
            // Each edge adds at most one corner, unless rounding or overflow has made the ring concave. Such a ring is
            // dropped.
            if (ring_.size() > 2 * (i + 4)) ring_.clear();
        }
        for (std::size_t i = 2; i < ring_.size(); ++i)
            result_.insert(result_.end(), {ring_[0], ring_[i - 1], ring_[i]});
    }
    return result_;
}

void PolygonMask::cutAlong(glm::vec2 from, glm::vec2 to) {
    const auto depthOf = [&](const Corner& corner) { return cross(to - from, glm::vec2(corner) - from); };
    nextRing_.clear();
    Corner last = ring_.back();
    float lastDepth = depthOf(last);
    for (const Corner& corner : ring_) {
        const float depth = depthOf(corner);
        if (depth * lastDepth < 0) nextRing_.push_back(glm::mix(last, corner, lastDepth / (lastDepth - depth)));
        if (depth >= 0) nextRing_.push_back(corner);
        last = corner;
        lastDepth = depth;
    }
    std::swap(ring_, nextRing_);
}

}  // namespace s3d::detail::spine
