#include <sprite3d/assets/particle_effect.h>

#include <fmt/format.h>

namespace s3d {
namespace {

BlendFactor blendFactorOf(int glNumber, std::string_view member, const std::string& file) {
    switch (glNumber) {
        case 0: return BlendFactor::Zero;
        case 1: return BlendFactor::One;
        case 768: return BlendFactor::SourceColor;
        case 769: return BlendFactor::OneMinusSourceColor;
        case 770: return BlendFactor::SourceAlpha;
        case 771: return BlendFactor::OneMinusSourceAlpha;
        case 772: return BlendFactor::DestinationAlpha;
        case 773: return BlendFactor::OneMinusDestinationAlpha;
        case 774: return BlendFactor::DestinationColor;
        case 775: return BlendFactor::OneMinusDestinationColor;
        default:
            throw Error(ErrorCode::Malformed, {.file = file},
                        fmt::format("{} is {}, and must be one of OpenGL's blend factors 0, 1 and 768 to 775", member,
                                    glNumber));
    }
}

std::shared_ptr<const Texture> makeSoftDot() {
    constexpr int side = 32;
    Image image = Image::filled({side, side}, Pixel(255));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float radius = glm::length((glm::vec2(x, y) + 0.5f) * (2.0f / side) - 1.0f);
            image.at(x, y).a = static_cast<std::uint8_t>(255 * (1 - glm::smoothstep(0.1f, 0.97f, radius)));
        }
    }
    return Texture::create(std::move(image), "soft dot");
}

}  // namespace

std::shared_ptr<const ParticleEffect> ParticleEffect::create(ParticleData data,
                                                             std::shared_ptr<const Texture> texture) {
    return std::shared_ptr<const ParticleEffect>(new ParticleEffect(std::move(data), std::move(texture)));
}

ParticleEffect::ParticleEffect(ParticleData data, std::shared_ptr<const Texture> texture)
    : data_(std::move(data)),
      texture_(texture ? std::move(texture) : makeSoftDot()),
      blendFunc_{blendFactorOf(data_.blendSource, "blendSource", data_.file),
                 blendFactorOf(data_.blendDestination, "blendDestination", data_.file)} {
    data_.embeddedTexture.reset();
    if (const std::optional<Warning>& missing = texture_->warning()) data_.warnings.push_back(*missing);
}

}  // namespace s3d
