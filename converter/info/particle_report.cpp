#include "info/particle_report.h"

#include <sprite3d/assets/assets.h>
#include <sprite3d/scene/particle_emitter.h>

namespace s3d::info {
namespace {

ParticleFigures measureParticles(const ParticleEmitter& emitter) {
    ParticleFigures figures{.count = emitter.particleCount()};
    glm::dvec2 meanSquare(0);
    for (std::size_t i = 0; i < figures.count; ++i) {
        const ParticleState particle = emitter.particle(i);
        const double weight = 1 / static_cast<double>(figures.count);
        const glm::dvec2 center(particle.offset);
        figures.mean += center * weight;
        meanSquare += center * center * weight;
        figures.size += static_cast<double>(particle.size) * weight;
        figures.color += glm::dvec4(particle.color) * weight;
    }
    figures.deviation = glm::sqrt(glm::max(meanSquare - figures.mean * figures.mean, 0.0));
    return figures;
}

}  // namespace

ParticleReport inspectParticles(const std::string& path, double seconds, std::uint32_t seed) {
    const std::shared_ptr effect = Assets().particles(path);
    ParticleEmitter emitter(effect);
    emitter.setSeed(seed);
    emitter.simulate(seconds);
    return {effect, seconds, measureParticles(emitter), effect->data().warnings};
}

}  // namespace s3d::info
