#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// A number that is drawn once for each particle, evenly from `value` − `variance` to `value` + `variance`. The
/// components of a vector are drawn independently.
template <typename Value>
struct Varied {
    Value value{0};
    Value variance{0};

    friend bool operator==(const Varied&, const Varied&) = default;
};

/// How particles move.
enum class EmitterMode : std::uint8_t {
    Gravity,  ///< They are launched, and then accelerated.
    Radius,   ///< They circle the emitter in its plane z = 0, at a changing radius.
};

/// What an emitter emits. Lengths are in the emitter's own space, angles are radians counter-clockwise from +X, and
/// times are seconds. Colour, size, rotation and radius go evenly from start to end over each particle's life.
struct ParticleSettings {
    std::size_t maxParticles = 100;  ///< Alive at once.
    /// Births a second. By default `maxParticles` / `life.value`, which for a life of 0 fills every free place at once.
    std::optional<float> rate{};
    /// How long the emitter emits; by default for ever. Even a duration of 0 lasts for one update.
    std::optional<float> duration{};
    Varied<float> life{1};

    Varied<glm::vec4> startColor{glm::vec4(1)};  ///< sRGB and straight alpha, clamped after the draw.
    Varied<glm::vec4> endColor{{1, 1, 1, 0}};
    Varied<float> startSize{32};             ///< The side of a square, whatever the texture's shape.
    std::optional<Varied<float>> endSize{};  ///< By default a particle keeps its size.
    Varied<float> startRotation{};
    Varied<float> endRotation{};

    EmitterMode mode = EmitterMode::Gravity;
    Varied<float> angle{1.5707964f};  ///< Of the launch, or of the first place on the circle.

    // For `EmitterMode::Gravity`.
    glm::vec3 spread{0};        ///< Half the sides of the box in which particles are born.
    Varied<float> elevation{};  ///< Of the launch, out of the plane z = 0 and towards +Z.
    Varied<float> speed{};
    glm::vec3 gravity{0};
    Varied<float> radialAcceleration{};      ///< Away from where the emitter was at the particle's birth.
    Varied<float> tangentialAcceleration{};  ///< A quarter turn about Z from the radial acceleration.
    bool alignsToLaunch = false;             ///< Both rotations count from the direction of the first velocity.

    // For `EmitterMode::Radius`.
    Varied<float> startRadius{};
    std::optional<Varied<float>> endRadius{};  ///< By default a particle keeps its radius.
    Varied<float> angularSpeed{};

    friend bool operator==(const ParticleSettings&, const ParticleSettings&) = default;
};

/// A particle file as plain data. As `readParticles` returns it, every number is finite.
struct ParticleData {
    std::string file{};  ///< Labels messages.
    ParticleSettings settings{};
    glm::vec2 position{0};  ///< Where the emitter stood in its editor. No emitter is moved there.
    int blendSource = 1;    ///< Both factors are OpenGL's numbers.
    int blendDestination = 771;
    std::string texture{};  ///< As stored; may be empty.
    /// The bytes of a picture file, for when `texture` is not found. Null if the file embeds none.
    std::shared_ptr<const std::vector<std::byte>> embeddedTexture{};
    std::vector<Warning> warnings{};
};

/// Reads an XML `.plist` of a cocos2d particle system, as Particle Designer and its kin write it.
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ParticleData readParticles(std::string_view path, const ReadOptions& options = {});
/// Reads a particle `.plist` from memory. `name` labels messages and is never opened.
[[nodiscard]] ParticleData readParticles(std::span<const std::byte> bytes, std::string_view name,
                                         const ReadOptions& options = {});

}  // namespace s3d
