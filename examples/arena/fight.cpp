#include "../scenery.h"
#include "fighter.h"

namespace arena {
namespace {

using s3d::Key;

constexpr float ringRadius = 4.5f;

class Fight final : public Page {
public:
    explicit Fight(Game& shared) : Page(shared), hero_(addFighter("You", 12, glm::vec3(1), {0, 0, 2.5f})) {
        addEvening(*this, game.assets, 50);
        addForest(*this, 10);
        addChild(makePaving(game.assets, ringRadius));
        camera().setLens({.fieldOfView = glm::radians(30.0f)});

        foes_ = {addFighter("Ash", 2, {0.55f, 0.65f, 0.9f}, {-3.2f, 0, -0.5f}),
                 addFighter("Moss", 2, {0.55f, 0.9f, 0.6f}, {3.2f, 0, -1}),
                 addFighter("Soot", 3, glm::vec3(0.5f), {-0.5f, 0, -3.5f})};
        for (const auto& foe : foes_) foe->onBlow = [this, &striker = *foe] { hero_->sufferBlowOf(striker); };
        hero_->onBlow = [this] {
            for (const auto& foe : foes_) foe->sufferBlowOf(*hero_);
        };

        health_ = addBar(*hud, {{20, 500}, {240, 20}}, {0.9f, 0.3f, 0.25f});
        count_ = addText(*addBox(*hud, {{820, 492}, {120, 32}}, {ink, 0.6f}), "", {60, 16}, 0.6f);
        addText(*addBox(*hud, {{0, 0}, {960, 32}}, {ink, 0.6f}),
                "WASD walks  •  Shift runs  •  Space strikes  •  Click a foe to charge  •  P pauses", {480, 16}, 0.55f);
    }

private:
    std::shared_ptr<Fighter> addFighter(const std::string& name, int health, glm::vec3 tint, glm::vec3 position) {
        auto fighter = addChild(std::make_shared<Fighter>(game.assets, name, health, tint));
        fighter->setPosition(position);
        return fighter;
    }

    void onUpdate(double seconds) override {
        steerHero(game.director.input(), seconds);
        for (const auto& foe : foes_) {
            const bool notices = hero_->alive() && glm::distance(foe->position(), hero_->position()) < 3;
            if (notices) foe->charge(*hero_, false, seconds);
            if (!notices) foe->go(glm::vec3(0), false, seconds);
        }
        const float outside = glm::length(hero_->position()) / (ringRadius - 0.3f);
        if (outside > 1) hero_->setPosition(hero_->position() / outside);
        camera().setPosition(0.6f * hero_->position() + glm::vec3(0, 3.6f, 9.5f));
        camera().lookAt(0.6f * hero_->position() + glm::vec3(0, 0.8f, 0));

        const auto left = std::ranges::count_if(foes_, &Fighter::alive);
        count_->setText("Foes: " + std::to_string(left));
        health_->setScale({hero_->healthLeft(), 1, 1});
        if ((left == 0 || !hero_->alive()) && !hasActions() && !game.director.changingScene()) end(left == 0);
    }

    void steerHero(const s3d::Input& input, double seconds) {
        const auto axis = [&](Key less, Key more) {
            return (input.isDown(more) ? 1 : 0) - (input.isDown(less) ? 1 : 0);
        };
        const glm::vec3 direction(axis(Key::A, Key::D), 0, axis(Key::W, Key::S));
        if (input.wasPressed(s3d::MouseButton::Left)) pick(input.mousePosition);
        if (input.wasPressed(Key::Space)) hero_->attack();

        if (direction != glm::vec3(0) || (target_ && !target_->alive())) target_ = nullptr;
        if (target_) return hero_->charge(*target_, true, seconds);
        hero_->go(direction, input.isDown(Key::Shift), seconds);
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
    std::shared_ptr<s3d::Sprite> health_;
    std::shared_ptr<s3d::Label> count_;
};

}  // namespace

std::shared_ptr<s3d::Scene> makeFight(Game& game) {
    return std::make_shared<Fight>(game);
}

}  // namespace arena
