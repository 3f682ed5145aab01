#pragma once

#include <random>

#include <sprite3d/core/aabb.h>
#include <sprite3d/scene/particle_emitter.h>

#include "core/fast_math.h"

namespace s3d::detail {

/// The part of a particle that a step changes. Colour, size and rotation follow from the fraction of its life that has
/// passed.
struct ParticleMotion {
    /// The offset from the birthplace, or in radius mode (radius, angle, 0). The last lane is the fraction of life that
    /// has passed.
    Float4 place;
    Float4 velocity;  ///< The change per second of all four lanes of `place`.
};

/// The living particles of one emitter, as parallel arrays. The pool knows nothing of the scene tree or of drawing.
class ParticlePool {
public:
    /// See `ParticleEmitter::setSettings`.
    void setSettings(const ParticleSettings& settings);
    [[nodiscard]] const ParticleSettings& settings() const { return settings_; }
    void seed(std::uint32_t seed) { random_.seed(seed); }

    [[nodiscard]] std::size_t size() const { return motions.size(); }
    [[nodiscard]] std::size_t room() const { return settings_.maxParticles - size(); }
    /// Adds particles. `count` must not exceed `room`. A particle whose random life is not positive is left out.
    void add(std::size_t count, glm::vec3 birthplace);
    /// Ages and moves all particles. The last particle takes the index of each one that dies.
    void advance(float seconds);
    void truncate(std::size_t count);
    void moveBirthplaces(glm::vec3 birthplace);

    [[nodiscard]] Float4 offsetOf(std::size_t index) const {
        const Float4 place = motions[index].place;
        if (settings_.mode == EmitterMode::Gravity) return place;
        const glm::vec2 offset = directionOf(place[1]) * place[0];
        return Float4{offset.x, offset.y, 0, 0};
    }
    [[nodiscard]] ParticleState stateOf(std::size_t index) const;

    // Bounds on the living particles, as of the last `advance`.
    [[nodiscard]] const AABB& offsetBox() const { return offsetBox_; }
    [[nodiscard]] const AABB& birthplaceBox() const { return birthplaceBox_; }
    [[nodiscard]] float largestSize() const { return largestSize_; }

    std::vector<ParticleMotion> motions;
    std::vector<glm::vec2> accelerations;  ///< The radial and the tangential acceleration.
    std::vector<glm::vec3> birthplaces;
    std::vector<std::uint32_t> startColors;  ///< Each element holds the bytes of a `Pixel`.
    std::vector<std::uint32_t> endColors;
    std::vector<glm::vec2> sizes;      ///< The size at birth, and its change over the whole life.
    std::vector<glm::vec2> rotations;  ///< The rotation at birth, and its change over the whole life.

private:
    template <typename Visitor>
    void forEachArray(Visitor visit) {
        visit(motions);
        visit(accelerations);
        visit(birthplaces);
        visit(startColors);
        visit(endColors);
        visit(sizes);
        visit(rotations);
    }

    [[nodiscard]] float sample(Varied<float> varied);
    [[nodiscard]] std::uint32_t sampleColor(const Varied<glm::vec4>& varied);
    [[nodiscard]] ParticleMotion sampleLaunch(float ageRate);
    [[nodiscard]] ParticleMotion sampleOrbit(float ageRate);
    void accelerateAboutOrigin(float seconds);
    void tightenBounds();

    ParticleSettings settings_;
    std::mt19937 random_;  // NOLINT(cert-msc32-c, cert-msc51-cpp): runs are to repeat.
    bool hasAccelerations_ = false;
    AABB offsetBox_;
    AABB birthplaceBox_;
    float largestSize_ = 0;
    std::size_t deathsSinceTightening_ = 0;
};

}  // namespace s3d::detail
