#include <random>

#include "../scenery.h"
#include "effects.h"
#include "fighter.h"

namespace arena {
namespace {

using s3d::Key;

constexpr float ringRadius = 4.5f;

class Fight final : public Page {
public:
    explicit Fight(Game& shared) : Page(shared), hero_(addFighter("You", 120, glm::vec3(1), {0, 0, 2.5f})) {
        addEvening(*this, game.assets, 50);
        addForest(*this, 10);
        addChild(makePaving(game.assets, ringRadius));
        camera().setLens({.fieldOfView = glm::radians(30.0f)});

        foes_ = {addFighter("Ash", 24, {0.55f, 0.65f, 0.9f}, {-3.2f, 0, -0.5f}),
                 addFighter("Moss", 24, {0.55f, 0.9f, 0.6f}, {3.2f, 0, -1}),
                 addFighter("Soot", 36, glm::vec3(0.5f), {-0.5f, 0, -3.5f})};
        for (const auto& foe : foes_)
            foe->onBlow = [this, &striker = *foe] { hero_->sufferBlowOf(striker, roll(6, 10), glm::vec3(1)); };
        hero_->onBlow = [this] {
            for (const auto& foe : foes_) foe->sufferBlowOf(*hero_, roll(12, 19), gold);
        };
        marker_ = addChild(makeMarker());
        // The font is read now, and not at the first blow.
        (void)numberFont(game.assets);

        health_ = addBar(*hud, {{20, 500}, {240, 20}}, {0.9f, 0.3f, 0.25f});
        count_ = addText(*addBox(*hud, {{820, 492}, {120, 32}}, {ink, 0.6f}), "", {60, 16}, 0.6f);
        addText(*addBox(*hud, {{0, 0}, {960, 32}}, {ink, 0.6f}),
                "Drag or WASD walks  •  Tap a foe to charge  •  Space strikes  •  Pinch zooms  •  P pauses", {480, 16},
                0.55f);
    }

private:
    std::shared_ptr<Fighter> addFighter(const std::string& name, int health, glm::vec3 tint, glm::vec3 position) {
        auto fighter = addChild(std::make_shared<Fighter>(game.assets, name, health, tint));
        fighter->setPosition(position);
        return fighter;
    }

    int roll(unsigned least, unsigned most) { return static_cast<int>(least + dice_() % (most - least + 1)); }

    void onUpdate(double seconds) override {
        const s3d::Input& input = game.director.input();
        steerHero(input, seconds);
        marker_->setVisible(target_ != nullptr);
        if (target_) marker_->setPosition(target_->position());
        for (const auto& foe : foes_) {
            const bool notices = hero_->alive() && glm::distance(foe->position(), hero_->position()) < 3;
            if (notices) foe->charge(*hero_, false, seconds);
            if (!notices) foe->go(glm::vec3(0), false, seconds);
        }
        const float outside = glm::length(hero_->position()) / (ringRadius - 0.3f);
        if (outside > 1) hero_->setPosition(hero_->position() / outside);
        zoom_ = std::clamp(zoom_ * (input.pinch ? input.pinch->scale : std::pow(1.1f, input.scroll)), 0.8f, 1.6f);
        camera().setPosition(0.6f * hero_->position() + glm::vec3(0, 3.6f, 9.5f) / zoom_);
        camera().lookAt(0.6f * hero_->position() + glm::vec3(0, 0.8f, 0));

        const auto left = std::ranges::count_if(foes_, &Fighter::alive);
        count_->setText("Foes: " + std::to_string(left));
        health_->setFillAmount(hero_->healthLeft());
        if ((left == 0 || !hero_->alive()) && !hasActions() && !game.director.changingScene()) end(left == 0);
    }

    /// Keys, a stick, or a finger that drags as a stick is pushed. From a length of 1 on, the hero runs.
    [[nodiscard]] glm::vec2 pushOf(const s3d::Input& input) const {
        const auto axis = [&](Key less, Key more) {
            return (input.isDown(more) ? 1 : 0) - (input.isDown(less) ? 1 : 0);
        };
        if (input.drag) return (input.drag->position - input.drag->start) / (80 * game.director.screen().pixelRatio);
        const glm::vec2 keys(axis(Key::A, Key::D), axis(Key::S, Key::W));
        return keys * (input.isDown(Key::Shift) ? 1 : 0.5f) + 1.2f * input.gamepad().leftStick;
    }

    void steerHero(const s3d::Input& input, double seconds) {
        const glm::vec2 push = pushOf(input);
        for (const s3d::Tap& tap : input.taps) pick(tap.position);
        if (input.wasPressed(Key::Space) || input.gamepad().wasPressed(s3d::GamepadButton::South)) hero_->attack();

        if (push != glm::vec2(0) || (target_ && !target_->alive())) target_ = nullptr;
        if (target_) return hero_->charge(*target_, true, seconds);
        hero_->go({push.x, 0, -push.y}, glm::length(push) >= 1, seconds);
    }

    void pick(glm::vec2 pixel) {
        const auto isFoe = [this](const s3d::Sprite3D& sprite) {
            return &sprite != hero_.get() && dynamic_cast<const Fighter*>(&sprite) != nullptr;
        };
        const std::optional hit = raycast(rayThrough(pixel, game.director.screen()), {.filter = isFoe});
        target_ = hit ? std::static_pointer_cast<Fighter>(hit->sprite) : nullptr;
    }

    void end(bool won) {
        using namespace s3d::actions;
        if (won) ++game.wins;
        addText(*addBox(*hud, {{0, 380}, {960, 90}}, {ink, 0.7f}), won ? "Victory!" : "Defeat", {480, 45}, 1.6f);
        runAction(sequence({delay(2.5), call([this] { game.director.replaceScene(makeTitle(game), {.fade = 1}); })}));
    }

    std::shared_ptr<Fighter> hero_;
    std::vector<std::shared_ptr<Fighter>> foes_;
    std::shared_ptr<Fighter> target_;
    std::shared_ptr<s3d::Node> marker_;
    std::shared_ptr<s3d::Sprite> health_;
    std::shared_ptr<s3d::Label> count_;
    std::minstd_rand dice_;
    float zoom_ = 1;
};

}  // namespace

std::shared_ptr<s3d::Scene> makeFight(Game& game) {
    return std::make_shared<Fight>(game);
}

}  // namespace arena
