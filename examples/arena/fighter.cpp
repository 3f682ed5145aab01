#include "fighter.h"

namespace arena {

using namespace s3d::actions;

Fighter::Fighter(s3d::Assets& assets, const std::string& name, int health, glm::vec3 tint)
    : Sprite3D(assets.model("hero.c3b")),
      attack_(model()->clip("attack").withMarker(0.4, "blow")),
      health_(health),
      fullHealth_(health),
      tint_(tint),
      tag_(addChild(s3d::BillBoard::create())),
      bar_(addBar(*tag_, {{-55, -12}, {110, 14}}, {0.5f, 0.9f, 0.4f})) {
    setName(name);
    setColor(tint);
    setCascadeColor(false);
    attachNode("hand.R")->addChild(Sprite3D::create(assets.model("sword.c3b")));
    tag_->setPosition({0, 1.6f, 0});
    tag_->setScale(0.006f);
    tag_->addChild(s3d::Label::create(assets.font("ui.fnt"), name))->setPosition(0, 22);

    animator().play("idle");
    animator().setListener([this](const s3d::AnimationEvent& event) {
        if (event.name == "blow" && onBlow) onBlow();
    });
}

void Fighter::go(glm::vec3 direction, bool running, double seconds) {
    if (!alive() || attacking()) return;
    const bool moves = glm::length(direction) > 0.01f;
    const char* gait = running ? "run" : "walk";
    const char* clip = moves ? gait : "idle";
    if (!animator().isPlaying(clip)) animator().play(clip, {.fade = 0.2, .inStep = moves});
    if (!moves) return;

    turnTo(direction, seconds);
    const float speed = running ? 1.8f : 0.6f;  // At these, the feet do not slide.
    setPosition(position() + glm::normalize(direction) * speed * static_cast<float>(seconds));
}

void Fighter::charge(const Fighter& other, bool running, double seconds) {
    const glm::vec3 way = other.position() - position();
    if (glm::length(way) > 0.9f * reach) return go(way, running, seconds);
    if (alive()) turnTo(way, seconds);
    attack();
}

void Fighter::attack() {
    if (alive() && !attacking()) animator().play(attack_, {.repeat = s3d::Repeat::Once, .fade = 0.1});
}

void Fighter::sufferBlowOf(const Fighter& other) {
    const glm::vec3 place = other.toLocal(worldPosition());
    if (!alive() || place.z < 0 || glm::length(place) > 1.3f * reach) return;
    --health_;
    bar_->setScale({healthLeft(), 1, 1});
    runAction(sequence({tintTo(0.05, {1, 0.25f, 0.2f}), tintTo(0.3, tint_)}));
    if (alive()) return;

    animator().play("idle", {.speed = 0, .fade = 0.3});
    tag_->setVisible(false);
    runAction(sequence({rotateBy(0.4, -1.5f, orientation() * glm::vec3(1, 0, 0)), delay(0.6), fadeTo(0.8, 0),
                        s3d::actions::removeFromParent()}));
}

void Fighter::turnTo(glm::vec3 direction, double seconds) {
    const glm::quat goal = glm::angleAxis(std::atan2(direction.x, direction.z), glm::vec3(0, 1, 0));
    setOrientation(glm::slerp(orientation(), goal, static_cast<float>(1 - std::exp(-12 * seconds))));
}

}  // namespace arena
