#include "exhibits/particle_exhibit.h"

#include <cmath>

#include <fmt/format.h>

namespace s3d::viewer {
namespace {

class ParticleExhibit final : public Exhibit {
public:
    explicit ParticleExhibit(std::shared_ptr<const ParticleEffect> effect)
        : effect_(std::move(effect)), emitter_(root->addChild(ParticleEmitter::create(effect_))) {
        warnings = effect_->data().warnings;
        framesPerSecond = 60;
        hasRestPose = false;
        // The timeline moves the particles, and the scene's own time must not.
        emitter_->setPaused(true);
        rewind();

        constexpr float longestRun = 60;
        const ParticleSettings& settings = emitter_->settings();
        const float longestLife = std::max(settings.life.value + std::abs(settings.life.halfRange), 0.0f);
        const float run = settings.duration ? *settings.duration + longestLife : std::max(3 * longestLife, 8.0f);
        clips.push_back({"emit", static_cast<double>(std::min(run, longestRun))});
        restTime_ = std::min(clips[0].duration / 3, 3.0);
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        const ParticleData& data = effect_->data();
        const ParticleSettings& settings = data.settings;
        return {{"Mode", settings.mode == EmitterMode::Gravity ? "gravity" : "radius"},
                {"Particles", std::to_string(settings.maxParticles)},
                {"Alive", std::to_string(emitter_->particleCount())},
                {"Life", fmt::format("{:.3g} ± {:.3g} s", settings.life.value, std::abs(settings.life.halfRange))},
                {"Emits", settings.duration ? fmt::format("for {:.3g} s", *settings.duration) : "for ever"},
                {"Texture", data.texture},
                {"Blend", fmt::format("{} / {}", data.blendSource, data.blendDestination)}};
    }

    void play(std::optional<std::size_t> clip, double /*fade*/, double /*speed*/) override { atRest_ = !clip; }

    /// An emitter has no rest pose, so without its clip it holds a moment in the middle of its run.
    void seek(double seconds) override {
        const long frame = std::lround((atRest_ ? restTime_ : seconds) * framesPerSecond);
        if (frame < frame_) rewind();
        emitter_->simulate(static_cast<double>(frame - frame_) / framesPerSecond);
        frame_ = frame;
    }

    /// The first frames have hardly any particles, so the box is never smaller than a few of them.
    [[nodiscard]] AABB box() const override {
        AABB box = emitter_->boundingBox();
        const glm::vec3 least(glm::vec2(2 * std::max(emitter_->settings().startSize.value, 1.0f)), 0);
        box.expand({-least, least});
        return box;
    }

private:
    void rewind() {
        emitter_->clear();
        emitter_->setSeed(1);
        emitter_->start();
        frame_ = 0;
    }

    std::shared_ptr<const ParticleEffect> effect_;
    std::shared_ptr<ParticleEmitter> emitter_;
    double restTime_ = 0;
    bool atRest_ = true;
    long frame_ = 0;
};

}  // namespace

std::unique_ptr<Exhibit> exhibitParticles(std::shared_ptr<const ParticleEffect> effect) {
    return std::make_unique<ParticleExhibit>(std::move(effect));
}

}  // namespace s3d::viewer
