#include "render/quad_vertices.h"

#include <algorithm>
#include <numeric>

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

std::uint32_t* writeQuadIndices(std::size_t quads, std::size_t firstVertex, std::uint32_t* out) {
    auto first = static_cast<std::uint32_t>(firstVertex);
    for (std::size_t quad = 0; quad < quads; ++quad, first += 4) {
        const std::array indices{first, first + 1, first + 2, first, first + 2, first + 3};
        out = std::ranges::copy(indices, out).out;
    }
    return out;
}

std::uint32_t* writeIndices(std::span<const IndexRun> runs, std::uint32_t* out) {
    for (const auto [indices, count, baseVertex] : runs) {
        if (indices == nullptr) {
            std::iota(out, out + count, baseVertex);
        } else {
            for (std::uint32_t i = 0; i < count; ++i) out[i] = indices[i] + baseVertex;
        }
        out += count;
    }
    return out;
}

}  // namespace s3d::detail
