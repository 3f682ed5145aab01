#include "scene/particles/particle_quads.h"

#include <algorithm>

namespace s3d::detail {
namespace {

/// Particles are processed in chunks of this many, so that the loops over sines and colours can be vectorised.
constexpr std::size_t particleChunkSize = 64;

template <typename Value>
using ParticleChunk = std::array<Value, particleChunkSize>;

/// A vector within a particle's square, taken to world space. It is linear in the cosine and the sine of the particle's
/// rotation.
struct RotatingVector {
    RotatingVector(const ParticlePlacement& placement, glm::vec2 inSquare)
        : byCosine(load({placement.right * inSquare.x + placement.up * inSquare.y, 0})),
          bySine(load({placement.up * inSquare.x - placement.right * inSquare.y, 0})) {}

    [[nodiscard]] Float4 at(float cosine, float sine) const { return byCosine * cosine + bySine * sine; }

    Float4 byCosine;
    Float4 bySine;
};

/// The cosine and the sine of each particle's rotation, times its size.
struct ScaledRotations {
    ScaledRotations(std::span<const glm::vec2> rotations, const glm::vec2* sizes,
                    const ParticleChunk<float>& lifeFraction) {
        ParticleChunk<float> angles;
        for (std::size_t i = 0; i < rotations.size(); ++i)
            angles[i] = rotations[i].x + rotations[i].y * lifeFraction[i];
        unsigned immoderate = 0;
        for (std::size_t i = 0; i < rotations.size(); ++i) immoderate |= isModerateAngle(angles[i]) ? 0U : 1U;
        for (std::size_t i = 0; immoderate != 0 && i < rotations.size(); ++i)
            angles[i] = std::isfinite(angles[i]) ? std::remainder(angles[i], 2 * std::numbers::pi_v<float>) : 0;
        for (std::size_t i = 0; i < rotations.size(); ++i) {
            const glm::vec2 turn = directionOfModerate(angles[i]);
            const float size = sizes[i].x + sizes[i].y * lifeFraction[i];
            cosines[i] = turn.x * size;
            sines[i] = turn.y * size;
        }
    }

    ParticleChunk<float> cosines;
    ParticleChunk<float> sines;
};

/// The bit position of a channel of a `Pixel` within the integer that has the same bytes.
constexpr unsigned shiftOfChannel(unsigned channel) {
    return 8 * (std::endian::native == std::endian::little ? channel : 3 - channel);
}

void mixParticleColors(std::span<const std::uint32_t> starts, const std::uint32_t* ends,
                       const ParticleChunk<float>& lifeFraction, const ParticleAppearance& appearance,
                       ParticleChunk<std::uint32_t>& colors) {
    const glm::vec4 tint = (glm::min)((glm::max)(glm::vec4(0), appearance.tint), glm::vec4(1));
    const float byAlpha = appearance.premultiplies ? 1 / 255.0f : 0;
    const float regardless = appearance.premultiplies ? 0 : 1;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const auto mixed = [&](unsigned channel) {
            const auto start = static_cast<std::int32_t>(starts[i] >> shiftOfChannel(channel) & 0xFFU);
            const auto end = static_cast<std::int32_t>(ends[i] >> shiftOfChannel(channel) & 0xFFU);
            return static_cast<float>(start) + static_cast<float>(end - start) * lifeFraction[i];
        };
        const auto packed = [](float value, unsigned channel) {
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is not vectorised.
            return static_cast<std::uint32_t>(static_cast<std::int32_t>(value + 0.5f)) << shiftOfChannel(channel);
        };
        const float alpha = mixed(3);
        const float weight = alpha * byAlpha + regardless;
        colors[i] = packed(mixed(0) * weight * tint.r, 0) | packed(mixed(1) * weight * tint.g, 1) |
                    packed(mixed(2) * weight * tint.b, 2) | packed(alpha * tint.a, 3);
    }
}

}  // namespace

AABB ParticlePlacement::boxAround(const ParticlePool& pool) const {
    if (pool.size() == 0) return {};
    const AABB born = pool.birthplaceBox().transformed(birthplaces);
    const AABB moved = pool.offsetBox().transformed(offsets);
    // The margin allows for any rotation of a particle's square.
    const glm::vec3 halfSize = glm::sqrt((right * right + up * up) / 2.0f) * pool.largestSize();
    return {born.min + moved.min - halfSize, born.max + moved.max + halfSize};
}

void writeParticleQuads(const ParticlePool& pool, const ParticlePlacement& placement,
                        const ParticleAppearance& appearance, Quad* out) {
    const Basis birthplaces = Basis::of(placement.birthplaces);
    const Basis offsets = Basis::of(placement.offsets);
    const RotatingVector toCorner(placement, appearance.patch.origin - 0.5f);
    const RotatingVector across(placement, appearance.patch.across);
    const RotatingVector up(placement, appearance.patch.up);
    const Float4 uv = load(appearance.patch.uv);

    for (std::size_t first = 0; first < pool.size(); first += particleChunkSize) {
        const std::size_t count = std::min(particleChunkSize, pool.size() - first);
        ParticleChunk<float> lifeFraction;
        for (std::size_t i = 0; i < count; ++i) lifeFraction[i] = pool.motions[first + i].place[3];
        const ScaledRotations scaled(std::span(pool.rotations).subspan(first, count), &pool.sizes[first], lifeFraction);
        ParticleChunk<std::uint32_t> colors;
        mixParticleColors(std::span(pool.startColors).subspan(first, count), &pool.endColors[first], lifeFraction,
                          appearance, colors);

        const glm::vec3* const born = &pool.birthplaces[first];
        for (std::size_t i = 0; i < count; ++i) {
            const Float4 offset = pool.offsetOf(first + i);
            const Float4 center = birthplaces.origin + birthplaces.vector(born[i]) + offsets.x * offset[0] +
                                  offsets.y * offset[1] + offsets.z * offset[2];
            const float cosine = scaled.cosines[i];
            const float sine = scaled.sines[i];
            // Each vector is stored whole, and its spare lane is overwritten by the member that follows.
            auto* const bytes = reinterpret_cast<std::byte*>(out++);
            store(center + toCorner.at(cosine, sine), bytes + offsetof(Quad, origin));
            store(across.at(cosine, sine), bytes + offsetof(Quad, across));
            store(up.at(cosine, sine), bytes + offsetof(Quad, up));
            std::memcpy(bytes + offsetof(Quad, color), &colors[i], sizeof(Pixel));
            store(uv, bytes + offsetof(Quad, uv));
        }
    }
}

}  // namespace s3d::detail
