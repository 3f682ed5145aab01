#include "game.h"

namespace arena {
namespace {

class Loading final : public Page {
public:
    explicit Loading(Game& shared) : Page(shared), bar_(addBar(*hud, {{280, 240}, {400, 20}}, gold)) {
        setName("loading");
        addText(*hud, "Loading…", {480, 300});
        for (const char* file : {"hero.c3b", "sword.c3b"}) game.assets.modelAsync(file);
        for (const char* file : {"paving.jpg", "paving_normals.jpg"})
            game.assets.textureAsync(std::string("scenery/") + file);
        for (const char* face : {"right", "left", "top", "bottom", "front", "back"})
            game.assets.textureAsync(std::string("scenery/sky_") + face + ".png");
    }

private:
    void onUpdate(double /*seconds*/) override {
        game.assets.poll();
        bar_->setFillAmount(game.assets.progress().fraction);
        if (!game.assets.progress().done()) return;

        s3d::Renderer& renderer = game.director.renderer();
        if (!fight_) renderer.prepareAsync(fight_ = makeFight(game));
        if (renderer.preparing() > 0) return;
        game.director.replaceScene(fight_, {.fade = 0.6, .color = ink});
        setUpdating(false);
    }

    std::shared_ptr<s3d::Sprite> bar_;
    std::shared_ptr<s3d::Scene> fight_;
};

class Title final : public Page {
public:
    explicit Title(Game& shared) : Page(shared), button_(addBox(*hud, {{380, 170}, {200, 60}}, {gold, 1})) {
        addText(*hud, "Fox Arena", {480, 340}, 2);
        addText(*button_, "Play", {100, 30})->setColor(ink);
        if (game.wins > 0) addText(*hud, "Fights won: " + std::to_string(game.wins), {480, 110}, 0.7f);
    }

private:
    void onUpdate(double /*seconds*/) override {
        const s3d::Input& input = game.director.input();
        const auto hits = [this](glm::vec2 pixel) {
            return button_->hitTest(pixel, game.director.screen()).has_value();
        };
        button_->setColor(hits(input.mousePosition) ? glm::vec3(1) : gold);
        if (std::ranges::any_of(input.taps, hits, &s3d::Tap::position) || input.wasPressed(s3d::Key::Enter) ||
            input.gamepad().wasPressed(s3d::GamepadButton::South))
            game.director.replaceScene(std::make_shared<Loading>(game), {.fade = 0.4, .color = ink});
        if (input.wasPressed(s3d::Key::Escape)) game.director.quit();
    }

    std::shared_ptr<s3d::Sprite> button_;
};

}  // namespace

std::shared_ptr<s3d::Scene> makeTitle(Game& game) {
    return std::make_shared<Title>(game);
}

}  // namespace arena
