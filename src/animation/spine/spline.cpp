#include "animation/spine/spline.h"

#include <algorithm>

namespace s3d::detail::spine {
namespace {

/// The cumulative lengths of `Count` chords at even steps of the curve's parameter.
template <std::size_t Count>
std::array<float, Count> chordEnds(const Bezier& curve) {
    std::array<float, Count> ends{};
    glm::vec2 from = curve.points[0];
    for (std::size_t i = 0; i < Count; ++i) {
        const glm::vec2 to = curve.at(static_cast<float>(i + 1) / Count);
        ends[i] = (i > 0 ? ends[i - 1] : 0) + glm::distance(from, to);
        from = to;
    }
    return ends;
}

/// The index of the segment that contains `distance`, and the position within that segment from 0 to 1.
std::pair<std::size_t, float> segmentAt(std::span<const float> ends, float distance) {
    std::size_t index = 0;
    for (std::size_t last = ends.size() - 1; index < last;) {
        // `std::lower_bound` would need sorted input, and the lengths that a file stores need not ascend.
        const std::size_t middle = (index + last) / 2;
        if (ends[middle] < distance) {
            index = middle + 1;
        } else {
            last = middle;
        }
    }
    const float start = index > 0 ? ends[index - 1] : 0;
    return {index, ends[index] > start ? (distance - start) / (ends[index] - start) : 0};
}

Spline::Place placeOn(const Bezier& curve, float t) {
    // The parameter is kept off the ends, because the curve has no tangent where a handle lies on its knot.
    return {curve.at(t), curve.tangentAt(std::clamp(t, 1e-4f, 1 - 1e-4f))};
}

}  // namespace

bool Spline::shape(const Attachment& path, std::span<const glm::vec2> vertices) {
    closed_ = path.closed;
    constantSpeed_ = path.constantSpeed;
    curves_.clear();
    ends_.clear();
    const std::size_t knots = vertices.size() / 3;
    for (std::size_t i = 0; i + (closed_ ? 0 : 1) < knots; ++i) {
        const std::size_t next = 3 * ((i + 1) % knots);
        curves_.push_back({{vertices[3 * i + 1], vertices[3 * i + 2], vertices[next], vertices[next + 1]}});
        const float start = i > 0 ? length() : 0;
        ends_.push_back(constantSpeed_ ? start + chordEnds<4>(curves_.back()).back() : path.geometry->curveEnds[i]);
    }
    return !curves_.empty();
}

Spline::Place Spline::at(float distance) const {
    if (closed_) {
        distance = length() > 0 ? distance - length() * std::floor(distance / length()) : 0;
    } else if (distance < 0 || distance > length()) {
        const Place end = distance < 0 ? placeOn(curves_.front(), 0) : placeOn(curves_.back(), 1);
        return {end.point + unitOf(end.tangent) * (distance < 0 ? distance : distance - length()), end.tangent};
    }
    const auto [index, fraction] = segmentAt(ends_, distance);
    if (!constantSpeed_) return placeOn(curves_[index], fraction);
    const std::array chords = chordEnds<10>(curves_[index]);
    const auto [chord, alongChord] = segmentAt(chords, fraction * chords.back());
    return placeOn(curves_[index], (static_cast<float>(chord) + alongChord) / static_cast<float>(chords.size()));
}

}  // namespace s3d::detail::spine
