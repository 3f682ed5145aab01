#pragma once

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

// Where the build has converted the models to. Without the converter, the ready-made ones serve.
#ifndef ARENA_MODELS
#define ARENA_MODELS "models"
#endif

namespace arena {

inline constexpr glm::vec2 designSize{960, 540};
inline constexpr glm::vec3 ink{0.13f, 0.12f, 0.2f};
inline constexpr glm::vec3 gold{1, 0.78f, 0.3f};

/// What all scenes share.
struct Game {
    s3d::Director director;
    s3d::Assets assets{{.searchPaths = {ARENA_MODELS, "models"}}};
    int wins = 0;
};

/// A scene of the game, with a 2D layer in front.
class Page : public s3d::Scene {
public:
    explicit Page(Game& shared) : game(shared), hud(addLayer(s3d::Layer::Front)) {
        setDesign({.size = designSize});
        setBackground({ink, 1});
        setUpdating(true);
    }

protected:
    std::shared_ptr<s3d::Label> addText(s3d::Node& parent, std::string_view text, glm::vec2 position, float scale = 1) {
        auto label = parent.addChild(s3d::Label::create(game.assets.font("ui.fnt"), text));
        label->setPosition(position.x, position.y);
        label->setScale(scale);
        return label;
    }

    Game& game;
    std::shared_ptr<s3d::Node> hud;
};

inline std::shared_ptr<s3d::Sprite> addBox(s3d::Node& parent, const s3d::Rect& rect, glm::vec4 color) {
    auto box = parent.addChild(s3d::Sprite::create(nullptr));
    box->setAnchorPoint({0, 0});
    box->setPosition(rect.origin.x, rect.origin.y);
    box->setContentSize(rect.size);
    box->setColor(color);
    box->setOpacity(color.a);
    box->setCascadeColor(false);
    box->setCascadeOpacity(false);
    return box;
}

/// Returns the filling, for `setFillAmount`.
inline std::shared_ptr<s3d::Sprite> addBar(s3d::Node& parent, const s3d::Rect& rect, glm::vec3 color) {
    return addBox(*addBox(parent, rect, {0, 0, 0, 0.55f}), {{2, 2}, rect.size - 4.0f}, {color, 1});
}

[[nodiscard]] std::shared_ptr<s3d::Scene> makeTitle(Game& game);
[[nodiscard]] std::shared_ptr<s3d::Scene> makeFight(Game& game);

}  // namespace arena
