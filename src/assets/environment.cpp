#include <sprite3d/assets/environment.h>

#include <algorithm>
#include <bit>
#include <numbers>
#include <stdexcept>

#include "assets/light_cube.h"
#include "core/srgb.h"

namespace s3d {
namespace {

/// Resamples a source that has `side` pixels across 90° into a cube of about the same detail. Where the cube has less
/// detail, each texel takes several samples, or a small sun would fall between them.
detail::LightCube resample(int side, const std::function<glm::vec3(glm::vec3)>& lightFrom) {
    constexpr unsigned largestSide = 512;
    const auto kept = static_cast<int>(std::clamp(std::bit_ceil(2U * static_cast<unsigned>(side)), 32U, largestSide));
    return detail::LightCube::paint(kept, std::min((side + kept - 1) / kept, 4), lightFrom);
}

/// Clamps light to the range from 0 to what a half float holds. A NaN becomes 0.
glm::vec3 usableLight(glm::vec3 light) {
    constexpr float brightest = 60'000;
    return (glm::min)((glm::max)(glm::vec3(0), light), glm::vec3(brightest));
}

glm::vec3 samplePanorama(const HdrImage& panorama, glm::vec3 direction) {
    constexpr float pi = std::numbers::pi_v<float>;
    const glm::vec2 uv(0.5f + std::atan2(direction.z, direction.x) / (2 * pi),
                       std::acos(std::clamp(direction.y, -1.0f, 1.0f)) / pi);
    const glm::vec2 place = uv * glm::vec2(panorama.size) - 0.5f;
    const glm::ivec2 corner(glm::floor(place));
    const auto at = [&](int right, int down) {
        const auto x = static_cast<std::size_t>((corner.x + right + panorama.size.x) % panorama.size.x);
        const auto y = static_cast<std::size_t>(std::clamp(corner.y + down, 0, panorama.size.y - 1));
        return usableLight(panorama.pixels[y * static_cast<std::size_t>(panorama.size.x) + x]);
    };
    const glm::vec2 fraction = place - glm::vec2(corner);
    return glm::mix(glm::mix(at(0, 0), at(1, 0), fraction.x), glm::mix(at(0, 1), at(1, 1), fraction.x), fraction.y);
}

void appendLightOf(const Texture& texture, std::vector<glm::vec3>& light) {
    const std::shared_ptr<const Image> image = texture.image();
    if (!image)
        throw Error(ErrorCode::Unsupported, {.file = texture.name()}, "a compressed texture cannot be an environment");
    std::array<float, 256> linear{};
    for (std::size_t i = 0; i < linear.size(); ++i) linear[i] = detail::srgbToLinear(static_cast<float>(i) / 255);
    for (const Pixel pixel : image->pixels) light.emplace_back(linear[pixel.r], linear[pixel.g], linear[pixel.b]);
}

}  // namespace

std::shared_ptr<const Environment> Environment::create(const HdrImage& panorama, std::string name) {
    if (!panorama.valid())
        throw std::invalid_argument("Environment: the panorama is empty, or its pixels do not match its size");
    const auto lightFrom = [&panorama](glm::vec3 direction) { return samplePanorama(panorama, direction); };
    return std::shared_ptr<const Environment>(
        new Environment(std::move(name), resample((panorama.size.x + 3) / 4, lightFrom)));
}

std::shared_ptr<const Environment> Environment::create(const Texture& texture) {
    if (texture.faces().empty()) {
        HdrImage panorama{.size = texture.size()};
        appendLightOf(texture, panorama.pixels);
        return create(panorama, texture.name());
    }
    detail::LightCube faces{.side = std::max(texture.size().x, 2)};
    for (const std::shared_ptr<const Texture>& face : texture.faces()) {
        // Filtering needs two texels a side.
        for (int copies = texture.size().x == 1 ? 4 : 1; copies > 0; --copies) appendLightOf(*face, faces.texels);
    }
    // A cube map's front is towards −Z, and OpenGL's towards +Z.
    const auto lightFrom = [&faces](glm::vec3 direction) { return faces.sample(direction * glm::vec3(1, 1, -1)); };
    return std::shared_ptr<const Environment>(new Environment(texture.name(), resample(faces.side, lightFrom)));
}

Environment::Environment(std::string name, detail::LightCube sharp)
    : name_(std::move(name)), levels_(detail::prefilter(std::move(sharp))) {}

Environment::~Environment() = default;

std::size_t Environment::cpuBytes() const {
    std::size_t bytes = 0;
    for (const detail::LightCube& level : levels_) bytes += level.texels.size() * sizeof(glm::vec3);
    return bytes;
}

}  // namespace s3d
