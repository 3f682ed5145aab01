#include "render/quad_vertices.h"

namespace s3d::detail {

void writeQuadVertices(const FramePlan& plan, Vertex2D* out) {
    constexpr Pixel black(0);
    for (const std::span<const Quad> run : plan.quadRuns) {
        // By value: `out` could alias a reference, and it may be uncached memory that must only be written.
        for (const Quad quad : run) {
            const glm::vec3 bottomRight = quad.origin + quad.across;
            *out++ = {quad.origin, quad.uvBottomLeft, quad.color, black};
            *out++ = {bottomRight, {quad.uvTopRight.x, quad.uvBottomLeft.y}, quad.color, black};
            *out++ = {bottomRight + quad.up, quad.uvTopRight, quad.color, black};
            *out++ = {quad.origin + quad.up, {quad.uvBottomLeft.x, quad.uvTopRight.y}, quad.color, black};
        }
    }
}

}  // namespace s3d::detail
