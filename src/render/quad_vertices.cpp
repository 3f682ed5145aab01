#include "render/quad_vertices.h"

#include "core/fast_math.h"

namespace s3d::detail {

Vertex2D* writeQuadVertices(std::span<const Quad> quads, Vertex2D* out) {
    for (const Quad& quad : quads) {
        // Whole vectors are read and written. The fourth lane is junk, which the UV overwrites.
        const auto* floats = reinterpret_cast<const std::byte*>(&quad);
        const Float4 origin = loadBytes(floats + offsetof(Quad, origin));
        const Float4 across = loadBytes(floats + offsetof(Quad, across));
        const Float4 up = loadBytes(floats + offsetof(Quad, up));
        const glm::vec4 uv = quad.uv;
        const Pixel color = quad.color;
        const auto write = [&](Float4 position, float u, float v) {
            store(position, out);
            out->uv = {u, v};
            out->color = color;
            out->dark = Pixel(0);
            ++out;
        };
        write(origin, uv.x, uv.y);
        write(origin + across, uv.z, uv.y);
        write(origin + across + up, uv.z, uv.w);
        write(origin + up, uv.x, uv.w);
    }
    return out;
}

Vertex2D* writeTriangleVertices(std::span<const Vertex2D> corners, Vertex2D* out) {
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        for (const std::size_t corner : {0U, 1U, 2U, 2U}) *out++ = corners[first + corner];
    }
    return out;
}

}  // namespace s3d::detail
