#include "effects.h"

namespace arena {

std::shared_ptr<const s3d::Font> numberFont(s3d::Assets& assets) {
#ifdef ARENA_FONT
    return assets.font(ARENA_FONT, {.size = 40, .outline = 4, .distanceField = true});
#else
    return assets.font("ui.fnt");
#endif
}

void addDamageNumber(s3d::Scene& scene, s3d::Assets& assets, glm::vec3 place, int damage, glm::vec3 color) {
    using namespace s3d::actions;
    const auto board = scene.addChild(s3d::BillBoard::create());
    board->setPosition(place);
    board->setScale(0.003f);
    board->setTestsDepth(false);
    const auto number = board->addChild(s3d::Label::create(numberFont(assets), std::to_string(damage)));
    number->setTextColor({color, 1});
    number->setOutlineColor({ink, 1});
    number->setReceivesFog(false);
    board->runAction(
        together({jumpBy(0.9, {std::copysign(0.5f, place.x), 0.3f, 0}, 0.45f), scaleTo(0.2, 0.009f, s3d::ease::outBack),
                  sequence({delay(0.6), fadeTo(0.3, 0), removeFromParent()})}));
}

std::shared_ptr<s3d::ParticleEmitter> makeSparks() {
    auto sparks = s3d::ParticleEmitter::create({.maxParticles = 120,
                                                .rate = 0,
                                                .life = {0.45f, 0.2f},
                                                .startColor = {{1, 0.95f, 0.5f, 1}},
                                                .endColor = {{1, 0.3f, 0.05f, 0.6f}},
                                                .startSize = {0.11f, 0.04f},
                                                .endSize = s3d::Varied<float>{0.02f},
                                                .angle = {1.57f, 2},
                                                .elevation = {0, 1.5f},
                                                .speed = {3, 1.5f},
                                                .gravity = {0, -7, 0}});
    sparks->setParticleOrientation(s3d::ParticleOrientation::Volume);
    return sparks;
}

std::shared_ptr<s3d::RibbonTrail> makeSwordTrail() {
    auto trail = s3d::RibbonTrail::create({.life = 0.2,
                                           .blade = glm::vec3(0, 0, 0.46f),
                                           .endWidth = 0.3f,
                                           .startColor = {0.85f, 0.95f, 1, 0.9f},
                                           .endColor = {0.4f, 0.7f, 1, 0}});
    trail->setPosition({0, 0.045f, 0.1f});
    trail->setEmitting(false);
    return trail;
}

std::shared_ptr<s3d::Node> makeMarker() {
    auto ring = s3d::Sprite::create(nullptr);
    ring->setContentSize({1.3f, 1.3f});
    ring->setColor(gold);
    ring->setShader(s3d::Shader::create(R"(
        vec4 surfaceColor(Surface surface) {
            float offRing = abs(length(surface.uv - 0.5) - 0.44);
            return vec4(surface.color, 1.0 - smoothstep(0.025, 0.04, offRing));
        })"));
    ring->setRotationX(glm::radians(-90.0f));
    ring->setDepthBias(0.05f);
    ring->setDrawOrder(-1);
    return ring;
}

}  // namespace arena
