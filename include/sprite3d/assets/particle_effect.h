#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/particle_data.h>

namespace s3d {

/// The settings and the texture that emitters start from. It never changes, and may be used from any thread.
class ParticleEffect {
public:
    /// From what `readParticles` returned, or from data that a program made. A null texture gives a soft white dot.
    /// @throws std::invalid_argument if a blend factor is not one of OpenGL's 0, 1 and 768 to 775.
    [[nodiscard]] static std::shared_ptr<const ParticleEffect> create(ParticleData data,
                                                                      std::shared_ptr<const Texture> texture = nullptr);

    /// Without `embeddedTexture`, whose bytes the texture holds if they were needed.
    [[nodiscard]] const ParticleData& data() const { return data_; }
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    /// The data's two factors.
    [[nodiscard]] BlendFunc blendFunc() const { return blendFunc_; }
    /// What went wrong with the file and its texture, and was survived.
    [[nodiscard]] std::span<const Warning> warnings() const { return data_.warnings; }

private:
    ParticleEffect(ParticleData data, std::shared_ptr<const Texture> texture);

    ParticleData data_;
    std::shared_ptr<const Texture> texture_;
    BlendFunc blendFunc_;
};

}  // namespace s3d
