#include "fighter.h"

#include "effects.h"

namespace arena {

using namespace s3d::actions;

Fighter::Fighter(s3d::Assets& assets, const std::string& name, int health, glm::vec3 tint)
    : Sprite3D(assets.model("hero.c3b")),
      attack_(model()->clip("attack").withMarker(0.4, "blow")),
      health_(health),
      fullHealth_(health),
      assets_(assets),
      tag_(addChild(s3d::BillBoard::create())),
      bar_(addBar(*tag_, {{-55, -12}, {110, 14}}, {0.5f, 0.9f, 0.4f})),
      sparks_(addChild(makeSparks())),
      trail_(makeSwordTrail()) {
    setName(name);
    setColor(tint);
    setCascadeColor(false);
    setUpdating(true);
    const auto sword = attachNode("hand.R")->addChild(Sprite3D::create(assets.model("sword.c3b")));
    sword->addChild(trail_);
    const auto outline = [](s3d::Material& material) { material.outline = {.color = ink, .width = 1.5f}; };
    editMaterials(outline);
    sword->editMaterials(outline);
    sparks_->setPosition({0, 0.75f, 0.2f});
    tag_->setPosition({0, 1.6f, 0});
    tag_->setScale(0.006f);
    tag_->addChild(s3d::Label::create(assets.font("ui.fnt"), name))->setPosition(0, 22);

    animator().play("idle");
    animator().setListener([this](const s3d::AnimationEvent& event) {
        if (event.name == "blow" && onBlow) onBlow();
    });
}

void Fighter::onUpdate(double /*seconds*/) {
    // Only the stroke itself, and not the wind-up.
    trail_->setEmitting(attacking() && animator().time() > 0.25 && animator().time() < 0.55);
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

void Fighter::sufferBlowOf(const Fighter& other, int damage, glm::vec3 numberColor) {
    const glm::vec3 place = other.toLocal(worldPosition());
    if (!alive() || place.z < 0 || glm::length(place) > 1.3f * reach) return;
    health_ = std::max(health_ - damage, 0);
    bar_->setFillAmount(healthLeft());
    runAction(flash(0.25, {1, 0.35f, 0.25f}));
    sparks_->burst(40);
    addDamageNumber(*scene(), assets_, toWorld({0, 0.9f, 0}), damage, numberColor);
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
