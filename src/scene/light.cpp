#include <sprite3d/scene/light.h>

#include <glm/gtc/color_space.hpp>

#include "scene/frame_builder.h"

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

void Light::addToFrame(detail::FrameBuilder& frame, const glm::vec4& /*color*/) {
    // Its own colour, not the displayed one: tinting a character must not tint the torch in its hand.
    const glm::vec3 radiance = glm::convertSRGBToLinear(glm::clamp(color(), 0.0f, 1.0f)) * intensity_;
    const glm::vec3 back = detail::NodeTree::cachedWorld(*this).column(2);
    const bool directional = kind_ == LightKind::Directional;
    if (directional && !(glm::length(back) > 0)) return;
    frame.addLight({.towards = directional ? glm::vec4(glm::normalize(back), 0) : glm::vec4(0, 0, 0, 1),
                    .radianceAndMask = {radiance, static_cast<float>(mask_)}});
}

}  // namespace s3d
