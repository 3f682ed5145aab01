#include "scene/sprite_fill.h"

#include <numbers>

namespace s3d::detail {
namespace {

/// A convex polygon. Each corner is a position and its UV.
struct FillPolygon {
    /// Returns the part of the polygon on the positive side of a line.
    [[nodiscard]] FillPolygon cut(glm::vec3 line) const {
        FillPolygon kept;
        for (std::size_t i = 0; i < size; ++i) {
            const glm::vec4 from = corners[i];
            const glm::vec4 to = corners[(i + 1) % size];
            const float fromSide = glm::dot(line, glm::vec3(from.x, from.y, 1));
            const float toSide = glm::dot(line, glm::vec3(to.x, to.y, 1));
            if (fromSide >= 0) kept.add(from);
            if ((fromSide >= 0) != (toSide >= 0)) kept.add(glm::mix(from, to, fromSide / (fromSide - toSide)));
        }
        return kept;
    }

    /// Each of four cuts adds at most one corner, so eight are enough unless rounding has made a sliver concave.
    void add(glm::vec4 corner) {
        if (size < corners.size()) corners[size++] = corner;
    }

    std::array<glm::vec4, 8> corners{};
    std::size_t size = 0;
};

/// A line whose positive side is to the left of the ray from `origin`.
glm::vec3 lineLeftOf(glm::vec2 origin, float angleFromUp) {
    const glm::vec2 normal(-std::cos(angleFromUp), -std::sin(angleFromUp));
    return {normal, -glm::dot(normal, origin)};
}

}  // namespace

FillCutter::FillCutter(const FillShape& shape, float amount) {
    if (amount > 0) std::visit([&](const auto& held) { addRegions(held, amount); }, shape);
}

void FillCutter::addRegions(const BarFill& bar, float amount) {
    const glm::vec2 size = glm::mix(glm::vec2(1), glm::vec2(amount), bar.axes);
    const glm::vec2 low = bar.origin * (1.0f - size);
    const glm::vec2 high = low + size;
    regions_[regionCount_++] = {{{1, 0, -low.x}, {-1, 0, high.x}, {0, 1, -low.y}, {0, -1, high.y}}};
}

void FillCutter::addRegions(const RadialFill& sector, float amount) {
    // A sector of more than half a turn is not convex, but its halves are.
    const float half = amount * std::numbers::pi_v<float>;
    const float first = sector.clockwise ? sector.startAngle - 2 * half : sector.startAngle;
    const glm::vec3 middle = lineLeftOf(sector.center, first + half);
    regions_[regionCount_++] = {-middle, lineLeftOf(sector.center, first)};
    regions_[regionCount_++] = {middle, -lineLeftOf(sector.center, first + 2 * half)};
}

void FillCutter::write(const Patch& patch, const Basis& unit, Pixel color, const QuadState& state,
                       FrameWriter& writer) const {
    static constexpr std::array<std::uint32_t, 18> fan{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7};
    const auto [origin, across, up, uv] = patch;
    const FillPolygon whole{{{{origin, uv.x, uv.y},
                              {origin + across, uv.z, uv.y},
                              {origin + across + up, uv.z, uv.w},
                              {origin + up, uv.x, uv.w}}},
                            4};
    for (const Region& region : std::span(regions_).first(regionCount_)) {
        FillPolygon left = whole;
        for (const glm::vec3 line : region) left = left.cut(line);
        if (left.size < 3) continue;
        const std::span vertices = writer.addTriangles(std::span(fan).first(3 * (left.size - 2)), left.size, state);
        for (std::size_t i = 0; i < left.size; ++i) {
            const glm::vec4 corner = left.corners[i];
            const Float4 place = unit.origin + unit.x * corner.x + unit.y * corner.y;
            vertices[i] = {{place[0], place[1], place[2]}, {corner.z, corner.w}, color, Pixel(0)};
        }
    }
}

}  // namespace s3d::detail
