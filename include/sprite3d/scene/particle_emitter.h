#pragma once

#include <functional>

#include <sprite3d/assets/particle_effect.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

/// What living particles do when their emitter moves. Its present rotation and scale apply to all of them.
enum class PositionType : std::uint8_t {
    Free,      ///< They stay with the place in the world at which they were born, so a moving emitter leaves a trail.
    Relative,  ///< They stay with their birthplace in the emitter's parent, and move with that parent.
    Grouped,   ///< They move with the emitter.
};

/// How an emitter's particles lie in the 3D world, or below a model. Elsewhere in a 2D layer they are always `Flat`.
enum class ParticleSpace : std::uint8_t {
    Billboard,  ///< The whole effect faces the camera, as on a `BillBoard`: its X and Y are the screen's.
    Volume,     ///< Particles move along the emitter's own three axes, and each faces the camera.
    Flat,       ///< Particles lie in the emitter's plane z = 0, as ripples do on water.
};

/// One living particle.
struct ParticleState {
    glm::vec3 offset{0};  ///< From its birthplace, in the emitter's units.
    float size = 0;
    float rotation = 0;
    glm::vec4 color{0};  ///< With straight alpha.
};

/// Emits, moves and draws particles. They are plain arrays and not nodes, and take one draw call. It starts emitting
/// in its first `Scene::update`, after all hooks, and allocates only when `maxParticles` grows.
class ParticleEmitter : public FlatNode {
public:
    /// With the effect's settings, texture and blend function. The effect must not be null.
    [[nodiscard]] static std::shared_ptr<ParticleEmitter> create(const std::shared_ptr<const ParticleEffect>& effect);
    /// With normal blending. A null texture gives a soft white dot of the emitter's own.
    [[nodiscard]] static std::shared_ptr<ParticleEmitter> create(const ParticleSettings& settings,
                                                                 std::shared_ptr<const Texture> texture = nullptr);

    /// The effect must not be null.
    explicit ParticleEmitter(const std::shared_ptr<const ParticleEffect>& effect);
    ~ParticleEmitter() override;

    /// Living particles keep what they drew at birth. Another mode removes them, and a lower maximum removes the
    /// excess.
    /// @throws std::invalid_argument for a number that is not finite, and for a rate or a duration below 0.
    void setSettings(const ParticleSettings& settings);
    [[nodiscard]] const ParticleSettings& settings() const;

    /// A null texture gives plain squares.
    void setTexture(std::shared_ptr<const Texture> texture);
    /// Draws a part of a texture, whose untrimmed picture fills each particle's square.
    void setFrame(const SpriteFrame& frame);
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const;

    /// `Free` by default. A change moves the birthplace of living particles to the emitter.
    void setPositionType(PositionType type);
    [[nodiscard]] PositionType positionType() const;
    /// `Billboard` by default.
    void setSpace(ParticleSpace space);
    [[nodiscard]] ParticleSpace space() const;
    /// The same seed and the same steps give the same particles. By default the seed is the count of emitters that have
    /// joined the scene, so that copies differ and every run of a program is the same.
    void setSeed(std::uint32_t seed);

    /// Emits for the whole duration again. Living particles stay.
    void start();
    /// Ends the births. Living particles live on.
    void stop();
    /// Adds particles in the next update, as far as there is room, whether the emitter is emitting or not.
    void burst(std::size_t count);
    /// Removes all living particles.
    void clear();
    /// Runs that long at once, in steps of 1/60 s, for a fire that is to burn from the first frame. It needs no scene,
    /// and calls no callback. @throws std::invalid_argument unless the time is from 0 to an hour.
    void simulate(double seconds);

    /// False once the duration has passed, or after `stop`.
    [[nodiscard]] bool emitting() const;
    /// True if it neither emits nor has a particle.
    [[nodiscard]] bool finished() const;
    /// Called at the end of the `Scene::update` in which the emitter finishes. It may do anything to any node.
    void setOnFinish(std::function<void()> callback);
    /// Has the emitter leave its parent when it finishes, unless the callback starts it again. Off by default.
    void setRemovesWhenFinished(bool removes);

    /// How many particles are alive.
    [[nodiscard]] std::size_t particleCount() const;
    /// In drawing order. @throws std::out_of_range unless the index is below `particleCount`.
    [[nodiscard]] ParticleState particle(std::size_t index) const;
    /// Around all living particles, as the scene's main camera sees them.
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
