#pragma once

#include "scene/particles/particle_pool.h"
#include "scene/patches.h"

// From particles to quads in the world.
namespace s3d::detail {

/// Where an emitter's particles lie in the world, for one camera.
struct ParticlePlacement {
    Affine birthplaces;  ///< From a stored birthplace to the world.
    Affine offsets;      ///< From an offset to a vector of the world; it has no translation.
    glm::vec3 right;     ///< The sides of an unturned square of size 1.
    glm::vec3 up;

    /// Empty if the pool is.
    [[nodiscard]] AABB boxAround(const ParticlePool& pool) const;
};

/// What the particles of an emitter have in common when they are drawn.
struct ParticleAppearance {
    Patch patch;         ///< The picture, in a square from (0, 0) to (1, 1).
    glm::vec4 tint;      ///< Multiplies each particle's colour, channel by channel.
    bool premultiplies;  ///< Each particle's colour by its own alpha.
};

/// `out` has room for one quad for each particle.
void writeParticleQuads(const ParticlePool& pool, const ParticlePlacement& placement,
                        const ParticleAppearance& appearance, Quad* out);

}  // namespace s3d::detail
