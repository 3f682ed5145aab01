#include "scene/particles/particle_pool.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "animation/finite.h"
#include "scene/draw_list.h"

namespace s3d::detail {
namespace {

void checkParticleSettings(const ParticleSettings& settings) {
    constexpr const char* call = "ParticleEmitter::setSettings";
    requireFinite(call, settings.rate, settings.duration, settings.spread, settings.gravity, settings.startColor.value,
                  settings.startColor.halfRange, settings.endColor.value, settings.endColor.halfRange);
    for (const Varied<float> varied :
         {settings.life, settings.startSize, settings.endSize.value_or(Varied<float>()), settings.startRotation,
          settings.endRotation, settings.angle, settings.elevation, settings.speed, settings.radialAcceleration,
          settings.tangentialAcceleration, settings.startRadius, settings.endRadius.value_or(Varied<float>()),
          settings.angularSpeed})
        requireFinite(call, varied.value, varied.halfRange);
    if (settings.rate.value_or(0) < 0 || settings.duration.value_or(0) < 0)
        throw std::invalid_argument("ParticleEmitter::setSettings: the rate and the duration must not be below 0");
}

float largerEndOf(glm::vec2 startAndChange) {
    return startAndChange.x + std::max(startAndChange.y, 0.0f);
}

}  // namespace

void ParticlePool::setSettings(const ParticleSettings& settings) {
    checkParticleSettings(settings);
    forEachArray([&settings](auto& array) { array.reserve(settings.maxParticles); });
    truncate(settings.mode == settings_.mode ? settings.maxParticles : 0);
    settings_ = settings;
}

void ParticlePool::truncate(std::size_t count) {
    if (count >= size()) return;
    forEachArray([count](auto& array) { array.resize(count); });
    tightenBounds();
}

void ParticlePool::moveBirthplaces(glm::vec3 birthplace) {
    std::ranges::fill(birthplaces, birthplace);
    tightenBounds();
}

float ParticlePool::sample(Varied<float> varied) {
    // The standard's distributions differ between libraries while its engines do not, so the engine's bits are used
    // directly.
    const float signedFraction = static_cast<float>(random_() >> 8U) * 0x1p-23f - 1;
    return varied.value + varied.halfRange * signedFraction;
}

std::uint32_t ParticlePool::sampleColor(const Varied<glm::vec4>& varied) {
    glm::vec4 color;
    for (int i = 0; i < 4; ++i) color[i] = std::clamp(sample({varied.value[i], varied.halfRange[i]}), 0.0f, 1.0f);
    return std::bit_cast<std::uint32_t>(Pixel(color * 255.0f + 0.5f));
}

ParticleMotion ParticlePool::sampleLaunch(float ageRate) {
    const glm::vec3 spread = settings_.spread;
    const Float4 place{sample({0, spread.x}), sample({0, spread.y}), sample({0, spread.z}), 0};
    const glm::vec2 heading = directionOf(sample(settings_.angle));
    const glm::vec2 rise = directionOf(sample(settings_.elevation));
    const glm::vec3 velocity = glm::vec3(heading * rise.x, rise.y) * sample(settings_.speed);
    return {place, Float4{velocity.x, velocity.y, velocity.z, ageRate}};
}

ParticleMotion ParticlePool::sampleOrbit(float ageRate) {
    const float start = sample(settings_.startRadius);
    const float end = settings_.endRadius ? sample(*settings_.endRadius) : start;
    return {Float4{start, sample(settings_.angle), 0, 0},
            Float4{(end - start) * ageRate, sample(settings_.angularSpeed), 0, ageRate}};
}

void ParticlePool::add(std::size_t count, glm::vec3 birthplace) {
    constexpr float shortestLife = 1e-6f;
    const bool isLaunched = settings_.mode == EmitterMode::Gravity;
    for (std::size_t i = 0; i < count; ++i) {
        const float life = sample(settings_.life);
        if (!(life > shortestLife)) continue;
        const Float4 velocity =
            motions.emplace_back(isLaunched ? sampleLaunch(1 / life) : sampleOrbit(1 / life)).velocity;
        const glm::vec2 acceleration{sample(settings_.radialAcceleration), sample(settings_.tangentialAcceleration)};
        accelerations.push_back(acceleration);
        hasAccelerations_ = hasAccelerations_ || (isLaunched && acceleration != glm::vec2(0));
        birthplaces.push_back(birthplace);
        startColors.push_back(sampleColor(settings_.startColor));
        endColors.push_back(sampleColor(settings_.endColor));

        const float startSize = std::max(sample(settings_.startSize), 0.0f);
        const float endSize = settings_.endSize ? std::max(sample(*settings_.endSize), 0.0f) : startSize;
        sizes.emplace_back(startSize, endSize - startSize);
        largestSize_ = std::max(largestSize_, largerEndOf(sizes.back()));
        const float launchAngle = isLaunched && settings_.alignsToLaunch ? std::atan2(velocity[1], velocity[0]) : 0;
        const float startRotation = sample(settings_.startRotation);
        rotations.emplace_back(launchAngle + startRotation, sample(settings_.endRotation) - startRotation);
    }
    birthplaceBox_.expand(birthplace);
}

void ParticlePool::accelerateAboutOrigin(float seconds) {
    for (std::size_t i = 0; i < motions.size(); ++i) {
        const Float4 outwards = motions[i].place * Float4{1, 1, 1, 0};
        const float squaredDistance = sumOf(outwards * outwards);
        if (!(squaredDistance > 1e-20f)) continue;
        const glm::vec2 push = accelerations[i] * (seconds / std::sqrt(squaredDistance));
        motions[i].velocity += outwards * push.x + Float4{-outwards[1], outwards[0], 0, 0} * push.y;
    }
}

void ParticlePool::advance(float seconds) {
    const bool isLaunched = settings_.mode == EmitterMode::Gravity;
    if (hasAccelerations_) accelerateAboutOrigin(seconds);
    const Float4 pull = load(glm::vec4(isLaunched ? settings_.gravity * seconds : glm::vec3(0), 0));
    Float4 low = load(glm::vec4(std::numeric_limits<float>::infinity()));
    Float4 high = -low;
    ParticleMotion* const all = motions.data();
    std::size_t count = size();
    for (std::size_t i = 0; i < count;) {
        const Float4 velocity = all[i].velocity + pull;
        const Float4 place = all[i].place + velocity * seconds;
        if (place[3] < 1) {
            all[i++] = {place, velocity};
            low = minimum(low, place);
            high = maximum(high, place);
        } else {
            --count;
            forEachArray([i, last = count](auto& array) { array[i] = array[last]; });
        }
    }
    deathsSinceTightening_ += size() - count;
    forEachArray([count](auto& array) { array.resize(count); });

    const float radius = std::max(-low[0], high[0]);
    offsetBox_ = isLaunched ? AABB{{low[0], low[1], low[2]}, {high[0], high[1], high[2]}}
                            : AABB{{-radius, -radius, 0}, {radius, radius, 0}};
    // Births only ever widen the birthplace box and the largest size. Recomputing them once for each generation costs
    // constant time per particle.
    if (deathsSinceTightening_ > count) tightenBounds();
}

void ParticlePool::tightenBounds() {
    deathsSinceTightening_ = 0;
    birthplaceBox_ = {};
    largestSize_ = 0;
    for (const glm::vec3 birthplace : birthplaces) birthplaceBox_.expand(birthplace);
    for (const glm::vec2 size : sizes) largestSize_ = std::max(largestSize_, largerEndOf(size));
    if (motions.empty()) hasAccelerations_ = false;
}

ParticleState ParticlePool::stateOf(std::size_t index) const {
    const float lifeFraction = motions.at(index).place[3];
    const Float4 offset = offsetOf(index);
    const auto colorOf = [](std::uint32_t bytes) { return glm::vec4(std::bit_cast<Pixel>(bytes)) / 255.0f; };
    return {{offset[0], offset[1], offset[2]},
            sizes[index].x + sizes[index].y * lifeFraction,
            rotations[index].x + rotations[index].y * lifeFraction,
            glm::mix(colorOf(startColors[index]), colorOf(endColors[index]), lifeFraction)};
}

}  // namespace s3d::detail
