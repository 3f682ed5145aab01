#include <sprite3d/scene/light.h>

#include <array>
#include <numbers>
#include <stdexcept>

#include "animation/finite.h"
#include "scene/scene_state.h"

namespace s3d {
namespace {

std::shared_ptr<Light> makeLight(LightKind kind, glm::vec3 color, float intensity) {
    auto light = std::make_shared<Light>(kind);
    light->setColor(color);
    light->setIntensity(intensity);
    return light;
}

}  // namespace

std::shared_ptr<Light> Light::createAmbient(glm::vec3 color, float intensity) {
    return makeLight(LightKind::Ambient, color, intensity);
}

std::shared_ptr<Light> Light::createDirectional(glm::vec3 direction, glm::vec3 color, float intensity) {
    std::shared_ptr<Light> light = makeLight(LightKind::Directional, color, intensity);
    light->lookAt(direction);
    return light;
}

std::shared_ptr<Light> Light::createPoint(glm::vec3 position, float range, glm::vec3 color, float intensity) {
    std::shared_ptr<Light> light = makeLight(LightKind::Point, color, intensity);
    light->setPosition(position);
    light->setRange(range);
    return light;
}

std::shared_ptr<Light> Light::createSpot(glm::vec3 position, glm::vec3 direction, float range, glm::vec3 color,
                                         float intensity) {
    std::shared_ptr<Light> light = makeLight(LightKind::Spot, color, intensity);
    light->lookAt(direction);
    light->setPosition(position);
    light->setRange(range);
    return light;
}

std::shared_ptr<Light> Light::create(const LightData& data) {
    constexpr std::array kinds{LightKind::Directional, LightKind::Point, LightKind::Spot};
    constexpr float faintest = 1e-3f;
    // An intensity of 1 stands for π lux, which shows a matt surface in its own colour.
    const float intensity = data.intensity * std::numbers::inv_pi_v<float>;
    std::shared_ptr<Light> light = makeLight(kinds.at(static_cast<std::size_t>(data.type)), data.color, intensity);
    light->setFalloff(Falloff::InverseSquare);
    light->setRange(data.range > 0 ? data.range : std::sqrt(std::max(intensity, 0.0f)) / std::sqrt(faintest));
    light->setCone({data.innerAngle, data.outerAngle});
    return light;
}

void Light::setIntensity(float intensity) {
    detail::requireFinite("setIntensity", intensity);
    intensity_ = intensity;
}

void Light::setRange(float range) {
    detail::requireFinite("setRange", range);
    range_ = range;
}

void Light::setCone(Cone cone) {
    detail::requireFinite("setCone", cone.inner, cone.outer);
    cone_ = cone;
}

void Light::setGroundColor(std::optional<glm::vec3> color) {
    detail::requireFinite("setGroundColor", color);
    groundColor_ = color;
}

void Light::setShadows(const std::optional<Shadows>& shadows) {
    if (shadows && kind_ != LightKind::Directional && kind_ != LightKind::Spot)
        throw std::logic_error("setShadows: the light is neither directional nor a spot light");
    const auto isWithin = [](int value, int least, int most) { return value >= least && value <= most; };
    if (shadows && !(shadows->distance > 0 && isWithin(shadows->cascades, 1, 4) &&
                     isWithin(shadows->resolution, 64, 16'384) && isWithin(shadows->softness, 0, 4))) {
        throw std::invalid_argument(
            "setShadows: they need a distance above 0, 1 to 4 cascades, a resolution of 64 to 16,384 "
            "and a softness of 0 to 4");
    }
    shadows_ = shadows;
}

void Light::joinScene(detail::SceneState& scene) {
    scene.lights.add(*this, slot_);
}

void Light::leaveScene(detail::SceneState& scene) {
    scene.lights.remove(slot_);
}

}  // namespace s3d
