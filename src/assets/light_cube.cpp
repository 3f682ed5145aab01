#include "assets/light_cube.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/mat3x3.hpp>

namespace s3d::detail {
namespace {

/// The direction through a point of a cube face. `s` and `t` run from −1 to 1.
glm::vec3 directionOnFace(int face, float s, float t) {
    const float sign = face % 2 == 0 ? 1 : -1;
    if (face < 2) return {sign, -t, -s * sign};
    return face < 4 ? glm::vec3(s, sign, t * sign) : glm::vec3(s * sign, -t, sign);
}

std::size_t texelIndex(int side, int face, int x, int y) {
    const int index = (face * side + y) * side + x;
    return static_cast<std::size_t>(index);
}

/// A direction in a lobe around +Z, and the mipmap whose texels match the solid angle that the sample stands for.
struct LobeSample {
    glm::vec3 direction;
    const LightCube* source;
};

std::vector<LobeSample> sampleLobe(float roughness, int count, const std::vector<LightCube>& mipmaps) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float alphaSquared = std::pow(roughness, 4.0f);
    const float texelAngle = 4 * pi / static_cast<float>(mipmaps.front().texels.size());
    std::vector<LobeSample> samples;
    for (int i = 0; i < count; ++i) {
        // Importance-sample the halfway vectors of GGX along a golden spiral.
        const float fraction = (static_cast<float>(i) + 0.5f) / static_cast<float>(count);
        const float turn = 2 * pi * std::numbers::phi_v<float> * static_cast<float>(i);
        const float cosineSquared = (1 - fraction) / (1 + (alphaSquared - 1) * fraction);
        const float height = 2 * cosineSquared - 1;
        if (height <= 0) continue;
        const float radius = std::sqrt(std::max(1 - height * height, 0.0f));
        const float density = alphaSquared / (4 * pi * std::pow(cosineSquared * (alphaSquared - 1) + 1, 2.0f));
        const float level = std::log2(1 / (static_cast<float>(count) * density * texelAngle)) / 2 + 0.5f;
        const auto index = static_cast<std::size_t>(std::clamp(level, 0.0f, static_cast<float>(mipmaps.size() - 1)));
        samples.push_back({{radius * std::cos(turn), radius * std::sin(turn), height}, &mipmaps[index]});
    }
    return samples;
}

}  // namespace

LightCube LightCube::paint(int side, int samples, const std::function<glm::vec3(glm::vec3)>& lightFrom) {
    LightCube cube{side, std::vector(texelIndex(side, 6, 0, 0), glm::vec3(0))};
    const int fine = side * samples;
    const auto placeOf = [fine](int i) { return static_cast<float>(2 * i + 1) / static_cast<float>(fine) - 1; };
    for (int face = 0; face < 6; ++face) {
        for (int y = 0; y < fine; ++y) {
            for (int x = 0; x < fine; ++x) {
                cube.texels[texelIndex(side, face, x / samples, y / samples)] +=
                    lightFrom(glm::normalize(directionOnFace(face, placeOf(x), placeOf(y)))) /
                    static_cast<float>(samples * samples);
            }
        }
    }
    return cube;
}

glm::vec3 LightCube::sample(glm::vec3 direction) const {
    const float x = direction.x;
    const float y = direction.y;
    const float z = direction.z;
    const int axis = std::abs(x) >= std::max(std::abs(y), std::abs(z)) ? 0 : std::abs(y) >= std::abs(z) ? 1 : 2;
    const float major = axis == 0 ? x : axis == 1 ? y : z;
    const float s = axis == 0 ? -z / x : axis == 1 ? x / std::abs(y) : x / z;
    const float t = axis == 1 ? z / y : -y / std::abs(major);

    const auto last = static_cast<float>(side - 1);
    const float column = std::clamp((s + 1) * static_cast<float>(side) / 2 - 0.5f, 0.0f, last);
    const float row = std::clamp((t + 1) * static_cast<float>(side) / 2 - 0.5f, 0.0f, last);
    const int left = std::min(static_cast<int>(column), side - 2);
    const int top = std::min(static_cast<int>(row), side - 2);
    const glm::vec3* upper = &texels[texelIndex(side, 2 * axis + (major < 0 ? 1 : 0), left, top)];
    const glm::vec3* lower = upper + side;
    const float across = column - static_cast<float>(left);
    const float down = row - static_cast<float>(top);
    const auto blend = [&](float glm::vec3::* channel) {
        return (upper[0].*channel * (1 - across) + upper[1].*channel * across) * (1 - down) +
               (lower[0].*channel * (1 - across) + lower[1].*channel * across) * down;
    };
    return {blend(&glm::vec3::x), blend(&glm::vec3::y), blend(&glm::vec3::z)};
}

LightCube LightCube::halved() const {
    LightCube half{side / 2, std::vector(texels.size() / 4, glm::vec3(0))};
    auto texel = texels.begin();
    for (int row = 0; row < 6 * side; ++row) {
        for (int x = 0; x < side; ++x) half.texels[texelIndex(half.side, 0, x / 2, row / 2)] += *texel++ / 4.0f;
    }
    return half;
}

std::vector<LightCube> prefilter(LightCube sharp) {
    std::vector<LightCube> mipmaps;
    mipmaps.push_back(std::move(sharp));
    while (mipmaps.back().side > roughestCubeSide) mipmaps.push_back(mipmaps.back().halved());

    std::vector<LightCube> levels(mipmaps.size());
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const int side = mipmaps[level].side;
        const float roughness =
            std::pow(static_cast<float>(level) / static_cast<float>(levels.size() - 1), roughnessCurve);
        // A lobe that is narrower than a texel needs no more blur than the plain mipmap has.
        if (roughness * roughness * static_cast<float>(side) < 1) {
            levels[level] = mipmaps[level];
            continue;
        }
        const std::vector<LobeSample> lobe = sampleLobe(roughness, 2048 / side, mipmaps);
        levels[level] = LightCube::paint(side, 1, [&lobe](glm::vec3 normal) {
            const glm::vec3 helper = std::abs(normal.y) < 0.999f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
            const glm::vec3 across = glm::normalize(glm::cross(helper, normal));
            const glm::mat3 frame(across, glm::cross(normal, across), normal);
            glm::vec4 sum(0);
            for (const auto& [direction, source] : lobe)
                sum += glm::vec4(source->sample(frame * direction), 1) * direction.z;
            return glm::vec3(sum) / sum.w;
        });
    }
    levels.front() = std::move(mipmaps.front());
    return levels;
}

}  // namespace s3d::detail
