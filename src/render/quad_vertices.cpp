#include "render/quad_vertices.h"

#include "core/fast_math.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define SPRITE3D_STREAMS_QUADS
#endif

namespace s3d::detail {
namespace {

#ifdef SPRITE3D_STREAMS_QUADS
/// Two lanes of the first, and two of the second.
template <int A, int B, int C, int D>
__m128 join(__m128 first, __m128 second) {
    return _mm_shuffle_ps(first, second, _MM_SHUFFLE(D, C, B, A));
}

/// Past the cache, where the nodes then stay for the next frame. Four vertices of seven floats are seven vectors.
void streamQuadVertices(std::span<const Quad> quads, float* out) {
    static_assert(sizeof(Vertex2D) == 7 * sizeof(float));
    for (const Quad& quad : quads) {
        const auto* floats = reinterpret_cast<const float*>(&quad);
        const __m128 a = _mm_loadu_ps(floats);
        const __m128 b = _mm_add_ps(a, _mm_loadu_ps(floats + 3));
        const __m128 c = _mm_add_ps(b, _mm_loadu_ps(floats + 6));
        const __m128 d = _mm_add_ps(a, _mm_loadu_ps(floats + 6));
        const __m128 uv = _mm_loadu_ps(floats + 9);
        const __m128 tint = _mm_castsi128_ps(_mm_cvtsi32_si128(std::bit_cast<int>(quad.color)));
        _mm_stream_ps(out, join<0, 1, 0, 2>(a, join<2, 2, 0, 0>(a, uv)));
        _mm_stream_ps(out + 4, join<0, 2, 0, 2>(join<1, 1, 0, 0>(uv, tint), join<1, 1, 0, 0>(tint, b)));
        _mm_stream_ps(out + 8, join<1, 2, 2, 1>(b, uv));
        _mm_stream_ps(out + 12, join<0, 1, 0, 1>(tint, c));
        _mm_stream_ps(out + 16, join<0, 2, 0, 2>(join<2, 2, 2, 2>(c, uv), join<3, 3, 0, 0>(uv, tint)));
        _mm_stream_ps(out + 20, join<0, 2, 1, 2>(join<1, 1, 0, 0>(tint, d), d));
        _mm_stream_ps(out + 24, join<0, 3, 0, 1>(uv, tint));
        out += 28;
    }
    _mm_sfence();
}
#endif

}  // namespace

Vertex2D* writeQuadVertices(std::span<const Quad> quads, Vertex2D* out) {
#ifdef SPRITE3D_STREAMS_QUADS
    constexpr std::size_t moreThanTheCacheHolds = 16384;
    if (quads.size() > moreThanTheCacheHolds && reinterpret_cast<std::uintptr_t>(out) % sizeof(__m128) == 0) {
        streamQuadVertices(quads, reinterpret_cast<float*>(out));
        return out + 4 * quads.size();
    }
#endif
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
