#include "stage/lighting.h"

#include "stage/ground.h"

namespace s3d::viewer {
namespace {

constexpr glm::vec3 sunDirection{0.45f, -0.7f, -0.6f};
constexpr float sunIntensity = 0.62f;

/// A rectangular lamp with a soft edge. Angles are in degrees, with longitude 90 towards +Z.
struct Softbox {
    glm::vec2 longitudeAndLatitude;
    glm::vec2 halfSize;
    glm::vec3 light;
};

/// A grey room with a darker floor, so that metal shows a horizon, and lamps on all sides.
HdrImage paintStudio() {
    constexpr auto softboxes = std::to_array<Softbox>({{{125, 38}, {20, 15}, {5.0f, 4.8f, 4.5f}},
                                                       {{25, 15}, {9, 24}, {2.2f, 2.4f, 2.7f}},
                                                       {{-70, 30}, {24, 10}, {3.5f, 3.5f, 3.5f}},
                                                       {{-155, 10}, {6, 22}, {2.0f, 2.0f, 2.0f}},
                                                       {{0, 90}, {200, 14}, {1.5f, 1.5f, 1.5f}}});
    HdrImage panorama{.size = {256, 128}};
    for (int y = 0; y < panorama.size.y; ++y) {
        for (int x = 0; x < panorama.size.x; ++x) {
            const glm::vec2 angles =
                ((glm::vec2(x, y) + 0.5f) / glm::vec2(panorama.size) - 0.5f) * glm::vec2(360, -180);
            glm::vec3 light = glm::mix(glm::vec3(0.2f, 0.19f, 0.18f), glm::vec3(0.36f, 0.37f, 0.4f),
                                       glm::smoothstep(-8.0f, 4.0f, angles.y));
            for (const Softbox& box : softboxes) {
                const glm::vec2 inside =
                    glm::smoothstep(-2.0f, 2.0f, box.halfSize - glm::abs(angles - box.longitudeAndLatitude));
                light += box.light * inside.x * inside.y;
            }
            panorama.pixels.push_back(light);
        }
    }
    return panorama;
}

/// The studio environment, made when a physical material is first shown.
const std::shared_ptr<const Environment>& studio() {
    static const std::shared_ptr<const Environment> map = Environment::create(paintStudio(), "studio");
    return map;
}

}  // namespace

Lighting::Lighting(Scene& scene)
    : scene_(&scene),
      rig_(scene.addChild(Node::create())),
      sun_(rig_->addChild(Light::createDirectional(sunDirection, {1, 0.97f, 0.92f}, sunIntensity))),
      ambient_(scene.addChild(Light::createAmbient({0.92f, 0.95f, 1}, 0.3f))),
      fill_(Light::createDirectional({-0.6f, 0.1f, -0.7f}, {0.85f, 0.9f, 1}, 0.24f)) {
    // The sun follows the camera's yaw, and the fill light its whole orientation, so that no side is ever dark.
    fill_->setMask(allLights ^ Ground::lightBit);
    scene.addChild(scene.camera().shared_from_this())->addChild(fill_);
}

void Lighting::refresh(const Display& display, const Exhibit& exhibit, float yaw) {
    const bool hasEnvironment = display.environment || exhibit.hasPhysicalMaterials();
    rig_->setRotation3D({0, yaw, 0});
    sun_->setVisible(!display.environment);
    sun_->setIntensity(hasEnvironment ? sunIntensity / 2 : sunIntensity);
    ambient_->setVisible(!hasEnvironment);
    fill_->setVisible(!hasEnvironment);
    scene_->setExposure(std::exp2(display.exposureStops));
    scene_->setToneMapping(display.toneMapping);
    if (!hasEnvironment) return scene_->setEnvironment(std::nullopt);
    scene_->setEnvironment(EnvironmentLight{.map = display.environment ? display.environment : studio(),
                                            .rotation = display.environmentRotation,
                                            .isSky = display.sky});
}

float Lighting::sunlight() const {
    return sun_->visible() ? -glm::normalize(sunDirection).y * sun_->intensity() : 0;
}

}  // namespace s3d::viewer
