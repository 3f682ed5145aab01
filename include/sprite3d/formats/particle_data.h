#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// A random value that is chosen for each particle at its birth, uniformly from `value` − `halfRange` to `value` +
/// `halfRange`. The components of a vector are chosen independently.
template <typename Value>
struct Varied {
    Value value{0};      ///< The middle of the range.
    Value halfRange{0};  ///< Half the width of the range, which cocos2d calls the variance.

    /// Compares all members.
    friend bool operator==(const Varied&, const Varied&) = default;
};

/// How particles move.
enum class EmitterMode : std::uint8_t {
    Gravity,  ///< Particles are launched, and then accelerated.
    Radius,   ///< Particles circle the emitter in its plane z = 0, at a changing radius.
};

/// The settings of a `ParticleEmitter`.
///
/// Lengths are in the emitter's own space, angles are in radians counter-clockwise from +X, and times are in seconds.
/// Colour, size, rotation and radius change linearly from their start to their end values over each particle's life.
struct ParticleSettings {
    std::size_t maxParticles = 100;  ///< The most particles that are alive at the same time.
    /// The births per second. The default is `maxParticles` / `life.value`; with a life of 0, the default fills every
    /// free place in each update.
    std::optional<float> rate{};
    /// How long the emitter emits; by default for ever. Even a duration of 0 lasts for one update.
    std::optional<float> duration{};
    Varied<float> life{1};  ///< How long a particle lives.

    /// The colour at birth, in sRGB with straight alpha. The random result is clamped from 0 to 1.
    Varied<glm::vec4> startColor{glm::vec4(1)};
    Varied<glm::vec4> endColor{{1, 1, 1, 0}};  ///< The colour at death, in sRGB with straight alpha.
    Varied<float> startSize{32};  ///< The side of a particle's square at birth, whatever the texture's shape.
    std::optional<Varied<float>> endSize{};  ///< The side at death. By default a particle keeps its size.
    Varied<float> startRotation{};           ///< The rotation of a particle's picture at birth.
    Varied<float> endRotation{};             ///< The rotation of a particle's picture at death.

    EmitterMode mode = EmitterMode::Gravity;  ///< How the particles move.
    /// The direction of the launch in gravity mode, or the starting place on the circle in radius mode.
    Varied<float> angle{1.5707964f};

    glm::vec3 spread{0};        ///< Gravity mode: half the sides of the box in which particles are born.
    Varied<float> elevation{};  ///< Gravity mode: the launch's angle out of the plane z = 0, towards +Z.
    Varied<float> speed{};      ///< Gravity mode: the speed at launch, in units per second.
    glm::vec3 gravity{0};       ///< Gravity mode: a constant acceleration, in units per second squared.
    /// Gravity mode: the acceleration away from where the emitter was at the particle's birth.
    Varied<float> radialAcceleration{};
    /// Gravity mode: the acceleration at a quarter turn about Z from the radial acceleration.
    Varied<float> tangentialAcceleration{};
    /// Gravity mode: measures `startRotation` and `endRotation` from the direction of the launch.
    bool alignsToLaunch = false;

    Varied<float> startRadius{};  ///< Radius mode: the distance from the emitter at birth.
    /// Radius mode: the distance from the emitter at death. By default a particle keeps its distance.
    std::optional<Varied<float>> endRadius{};
    Varied<float> angularSpeed{};  ///< Radius mode: the speed around the emitter, in radians per second.

    /// Compares all members.
    friend bool operator==(const ParticleSettings&, const ParticleSettings&) = default;
};

/// A particle file as plain data. In the result of `readParticles`, every number is finite.
struct ParticleData {
    std::string file{};           ///< The path or label that messages give for the effect.
    ParticleSettings settings{};  ///< The emitter's settings, converted to this library's conventions.
    glm::vec2 position{0};  ///< Where the emitter stood in its editor. The library does not move an emitter there.
    int blendSource = 1;    ///< The source blend factor as OpenGL numbers it; 1 is `GL_ONE`.
    /// The destination blend factor as OpenGL numbers it; 771 is `GL_ONE_MINUS_SRC_ALPHA`.
    int blendDestination = 771;
    std::string texture{};  ///< The texture's path as the file stores it, which may be empty.
    /// The bytes of an image file, which is used if `texture` is not found. Null if the file embeds no image.
    std::shared_ptr<const std::vector<std::byte>> embeddedTexture{};
    std::vector<Warning> warnings{};  ///< The faults that were worked around while reading.
};

/// Reads the XML `.plist` of a cocos2d particle system, as Particle Designer and similar editors write it.
/// @throws Error if the file is missing or malformed, or exceeds `options.limits`.
[[nodiscard]] ParticleData readParticles(std::string_view path, const ReadOptions& options = {});
/// Reads a particle `.plist` from memory. `name` labels messages and is never opened.
/// @throws Error if the data is malformed or exceeds `options.limits`.
[[nodiscard]] ParticleData readParticles(std::span<const std::byte> bytes, std::string_view name,
                                         const ReadOptions& options = {});

}  // namespace s3d
