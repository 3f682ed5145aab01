#pragma once

#include <functional>

#include <sprite3d/assets/particle_effect.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

/// What living particles do when their emitter moves. The emitter's current rotation and scale always apply to all of
/// its particles.
enum class ParticlePositionType : std::uint8_t {
    Free,      ///< Particles stay where they were born in the world, so a moving emitter leaves a trail.
    Relative,  ///< Particles stay where they were born in the emitter's parent, and move with that parent.
    Grouped,   ///< Particles move with the emitter.
};

/// How an emitter's particles are oriented in the 3D world, or below a model. Elsewhere in a 2D layer, particles are
/// always `Flat`.
enum class ParticleOrientation : std::uint8_t {
    Billboard,  ///< The whole effect faces the camera, as a `BillBoard` does, so its X and Y are the screen's.
    Volume,     ///< Particles move along the emitter's own three axes, and each faces the camera.
    Flat,       ///< Particles lie in the emitter's plane z = 0, as ripples do on water.
};

/// The current state of one living particle; see `ParticleEmitter::particle`.
struct ParticleState {
    glm::vec3 offset{0};  ///< The particle's offset from its birthplace, in the emitter's units.
    float size = 0;       ///< The side of the particle's square, in the emitter's units.
    float rotation = 0;   ///< The particle's rotation, in radians counter-clockwise.
    glm::vec4 color{0};   ///< The particle's colour, in sRGB with straight alpha.
};

/// A node that emits, moves and draws particles.
///
/// Particles are entries of arrays, not nodes, and an emitter takes one draw call. An emitter starts emitting in its
/// first `Scene::update`, and allocates only when `ParticleSettings::maxParticles` grows.
class ParticleEmitter : public FlatNode {
public:
    /// Makes an emitter with an effect's settings, texture and blend function. The effect must not be null.
    [[nodiscard]] static std::shared_ptr<ParticleEmitter> create(const std::shared_ptr<const ParticleEffect>& effect);
    /// Makes an emitter from settings, with normal blending. A null texture gives a soft white dot, which is not shared
    /// with other emitters.
    /// @throws std::invalid_argument as `setSettings` does.
    [[nodiscard]] static std::shared_ptr<ParticleEmitter> create(const ParticleSettings& settings,
                                                                 std::shared_ptr<const Texture> texture = nullptr);

    /// Constructs an emitter as `create` does, for derived classes. The effect must not be null.
    explicit ParticleEmitter(const std::shared_ptr<const ParticleEffect>& effect);
    ~ParticleEmitter() override;

    /// Replaces the settings. Living particles keep the values that they were born with. A change of mode removes all
    /// particles, and a lower maximum removes the excess.
    /// @throws std::invalid_argument for a number that is not finite, and for a negative rate or duration.
    void setSettings(const ParticleSettings& settings);
    /// The emitter's current settings.
    [[nodiscard]] const ParticleSettings& settings() const;

    /// Sets the texture that fills each particle. With null, particles are plain squares.
    void setTexture(std::shared_ptr<const Texture> texture);
    /// Sets a part of a texture, whose untrimmed picture fills each particle's square.
    void setFrame(const SpriteFrame& frame);
    /// The particles' texture, or null.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const;

    /// Sets what living particles do when the emitter moves; the default is `ParticlePositionType::Free`. A change
    /// moves the birthplace of living particles to the emitter.
    void setPositionType(ParticlePositionType type);
    /// What living particles do when the emitter moves.
    [[nodiscard]] ParticlePositionType positionType() const;
    /// Sets how particles are oriented in the 3D world. The default is `ParticleOrientation::Billboard`.
    void setParticleOrientation(ParticleOrientation orientation);
    /// How particles are oriented in the 3D world.
    [[nodiscard]] ParticleOrientation particleOrientation() const;
    /// Seeds the emitter's random numbers: the same seed and the same time steps give the same particles. By default a
    /// scene numbers its emitters as they join, so copies differ and every run of a program is the same.
    void setSeed(std::uint32_t seed);

    /// Starts emitting again, for the whole `ParticleSettings::duration`. Living particles stay.
    void start();
    /// Stops emitting. Living particles live on.
    void stop();
    /// Emits `count` particles in the next update, as far as there is room, even if the emitter is stopped.
    void burst(std::size_t count);
    /// Removes all living particles.
    void clear();
    /// Advances the emitter by `seconds` immediately, in steps of 1/60 s, as for a fire that must burn from the first
    /// frame. The emitter needs no scene, and calls no callback.
    /// @throws std::invalid_argument unless the time is from 0 to an hour.
    void simulate(double seconds);

    /// True until the duration has passed or `stop` is called.
    [[nodiscard]] bool emitting() const;
    /// True if the emitter has stopped emitting, and has neither a living particle nor a pending burst.
    [[nodiscard]] bool finished() const;
    /// Sets a function that is called at the end of the `Scene::update` in which the emitter finishes. The function may
    /// change or remove any node.
    void setOnFinish(std::function<void()> callback);
    /// Makes the emitter leave its parent when it finishes, unless the `setOnFinish` callback starts it again. Off by
    /// default.
    void setRemovesWhenFinished(bool removes);

    /// The number of living particles.
    [[nodiscard]] std::size_t particleCount() const;
    /// The state of one living particle. Indices follow the drawing order.
    /// @throws std::out_of_range unless the index is below `particleCount()`.
    [[nodiscard]] ParticleState particle(std::size_t index) const;
    /// The box in world space around all living particles, as they face the scene's main camera.
    [[nodiscard]] AABB boundingBox() const override;

private:
    class State;

    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    std::unique_ptr<State> state_;
};

}  // namespace s3d
