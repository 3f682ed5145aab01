#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/particle_data.h>

namespace s3d {

/// The settings and the texture from which a `ParticleEmitter` starts. An effect is immutable, and may be used from any
/// thread.
class ParticleEffect {
public:
    /// Makes an effect from the result of `readParticles`, or from data that the program has made. A null texture gives
    /// a soft white dot.
    /// @throws Error if a blend factor is not one of OpenGL's numbers 0, 1 and 768 to 775.
    [[nodiscard]] static std::shared_ptr<const ParticleEffect> create(ParticleData data,
                                                                      std::shared_ptr<const Texture> texture = nullptr);

    /// The effect's plain data, without its `ParticleData::embeddedTexture`.
    [[nodiscard]] const ParticleData& data() const { return data_; }
    /// The particles' texture, which is never null.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    /// The blend function that the data's two blend factors stand for.
    [[nodiscard]] BlendFunc blendFunc() const { return blendFunc_; }
    /// The faults in the particle file and its texture that were worked around.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    ParticleEffect(ParticleData data, std::shared_ptr<const Texture> texture);

    ParticleData data_;
    std::shared_ptr<const Texture> texture_;
    BlendFunc blendFunc_;
};

}  // namespace s3d
