#pragma once

#include <sprite3d/assets/particle_effect.h>

namespace s3d::info {

/// Averages over the living particles of an emitter that stands at the origin.
struct ParticleFigures {
    std::size_t count = 0;
    glm::dvec2 mean{0};       ///< The mean of the particles' centres.
    glm::dvec2 deviation{0};  ///< The standard deviation of the particles' centres.
    double size = 0;
    glm::dvec4 color{0};
};

struct ParticleReport {
    std::shared_ptr<const ParticleEffect> effect;
    double time = 0;
    ParticleFigures pose{};
    std::vector<Warning> warnings{};
};

/// Runs an emitter for `seconds`.
///
/// @throws Error if the file cannot be read.
[[nodiscard]] ParticleReport inspectParticles(const std::string& path, double seconds, std::uint32_t seed);

// The text and the JSON both end in a line feed.
[[nodiscard]] std::string toText(const ParticleReport& report);
[[nodiscard]] std::string toJson(const ParticleReport& report);

}  // namespace s3d::info
