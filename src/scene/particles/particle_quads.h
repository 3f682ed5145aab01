#pragma once

#include "scene/particles/particle_pool.h"
#include "scene/patches.h"

// Turns particles into quads in world space.
namespace s3d::detail {

/// Where an emitter's particles lie in the world, for one camera.
struct ParticlePlacement {
    Affine birthplaces;  ///< Maps a stored birthplace to world space.
    Affine offsets;      ///< Maps a particle's offset to a vector in world space, and has no translation.
    glm::vec3 right;     ///< With `up`, the sides of an unrotated particle of size 1, in world space.
    glm::vec3 up;

    /// A box in world space around all particles; empty if the pool is empty.
    [[nodiscard]] AABB boxAround(const ParticlePool& pool) const;
};

/// What the particles of an emitter have in common when they are drawn.
struct ParticleAppearance {
    Patch patch;         ///< The picture, within a square from (0, 0) to (1, 1).
    glm::vec4 tint;      ///< Multiplies each particle's colour, channel by channel.
    bool premultiplies;  ///< True if each particle's colour is to be multiplied by its alpha.
};

/// `out` must have room for one quad for each particle.
void writeParticleQuads(const ParticlePool& pool, const ParticlePlacement& placement,
                        const ParticleAppearance& appearance, Quad* out);

}  // namespace s3d::detail
