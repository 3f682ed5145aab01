#include "render/quad_vertices.h"

namespace s3d::detail {

Vertex2D* writeVertices(std::span<const Quad> quads, Vertex2D* out) {
    for (const Quad& quad : quads) {
        const auto [origin, across, up, color, uv] = quad;  // A copy, which `out` cannot alias.
        *out++ = {origin, {uv.x, uv.y}, color, Pixel(0)};
        *out++ = {origin + across, {uv.z, uv.y}, color, Pixel(0)};
        *out++ = {origin + across + up, {uv.z, uv.w}, color, Pixel(0)};
        *out++ = {origin + up, {uv.x, uv.w}, color, Pixel(0)};
    }
    return out;
}

Vertex2D* writeVertices(std::span<const Vertex2D> corners, Vertex2D* out) {
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        for (const std::size_t corner : {0U, 1U, 2U, 2U}) *out++ = corners[first + corner];
    }
    return out;
}

}  // namespace s3d::detail
