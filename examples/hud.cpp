// 2D around a model: a backdrop, a name tag on a bone, a portrait drawn into a texture, and a dialog that types itself.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

namespace {

constexpr glm::vec2 designSize{960, 540};
constexpr glm::vec3 ink{0.1f, 0.13f, 0.2f};

/// A white disc. Nine-sliced, it makes a rounded panel of any size.
std::shared_ptr<const s3d::Texture> makeDisc() {
    s3d::Image image = s3d::Image::filled({34, 34}, s3d::Pixel(255));
    for (int y = 0; y < 34; ++y) {
        for (int x = 0; x < 34; ++x) {
            const float inside = 16.5f - glm::length(glm::vec2(x, y) - 16.5f);
            image.at(x, y).a = static_cast<std::uint8_t>(255 * glm::clamp(inside, 0.0f, 1.0f));
        }
    }
    return s3d::Texture::create(image);
}

template <typename Kind>
std::shared_ptr<Kind> place(s3d::Node& parent, const std::shared_ptr<Kind>& node, glm::vec2 position,
                            glm::vec2 anchor = {0, 0}) {
    node->setAnchorPoint(anchor);
    node->setPosition(position.x, position.y);
    return parent.addChild(node);
}

void makePanel(s3d::Sprite& sprite, glm::vec2 size, glm::vec3 color) {
    sprite.setNineSlice({16, 16, 16, 16});
    sprite.setContentSize(size);
    sprite.setColor(color);
    sprite.setCascadeColor(false);
}

void addBackdrop(s3d::Scene& scene) {
    const auto canvas = scene.addLayer(s3d::Layer::Back)->addChild(s3d::Canvas::create());
    const auto at = [](float x, float y, glm::vec3 color) {
        return s3d::CanvasVertex{.position = {x, y, 0}, .color = {color, 1}};
    };
    const glm::vec3 dawn(1, 0.9f, 0.72f);
    const glm::vec3 sky(0.42f, 0.68f, 0.9f);
    canvas->drawTriangles(std::array{at(0, 200, dawn), at(960, 200, dawn), at(960, 540, sky), at(0, 200, dawn),
                                     at(960, 540, sky), at(0, 540, sky)});
    for (int tree = 0; tree < 14; ++tree) {
        const auto x = static_cast<float>(tree * 5 % 14 * 74);
        const glm::vec3 green =
            glm::mix(glm::vec3(0.5f, 0.72f, 0.62f), glm::vec3(0.2f, 0.5f, 0.4f), static_cast<float>(tree) / 13);
        canvas->drawTriangles(std::array{at(x - 60, 220, green), at(x + 60, 220, green),
                                         at(x, static_cast<float>(340 + tree * 37 % 70), green)});
    }
    canvas->drawRect({{0, 0}, {960, 222}}, {0.45f, 0.7f, 0.36f, 1});
}

std::shared_ptr<s3d::Sprite3D> addHero(s3d::Scene& scene, s3d::Assets& assets) {
    auto hero = scene.addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
    hero->attachNode("hand.R")->addChild(s3d::Sprite3D::create(assets.model("sword.c3b")));
    hero->animator().play("idle");
    scene.addChild(s3d::Light::createAmbient(glm::vec3(1), 0.55f));
    scene.addChild(s3d::Light::createDirectional({0.4f, -0.5f, -1}, {1, 0.96f, 0.9f}, 0.6f));
    scene.camera().setLens({.fieldOfView = glm::radians(25.0f)});
    return hero;
}

std::shared_ptr<const s3d::Texture> drawPortrait(s3d::Renderer& renderer, s3d::Assets& assets) {
    const auto studio = s3d::Scene::create();
    addHero(*studio, assets)->setRotation3D({0, 0.35f, 0});
    studio->setBackground(glm::vec4(0));
    studio->camera().setPosition({0, 1, 1.9f});
    auto portrait = s3d::Texture::createTarget({128, 128});
    renderer.renderToTexture(*studio, *portrait);
    return portrait;
}

}  // namespace

int main(int argc, char** argv) try {
    s3d::Director director({.title = "HUD", .size = designSize, .headless = argc > 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto font = assets.font("ui.fnt");
    const auto disc = makeDisc();
    const auto scene = s3d::Scene::create();
    scene->setDesign({.size = designSize, .fit = s3d::Fit::ShowAll});
    addBackdrop(*scene);

    const auto hero = addHero(*scene, assets);
    hero->setRotation3D({0, -0.4f, 0});
    scene->camera().setPosition({0, 0.48f, 6});
    const auto tag = hero->attachNode("head")->addChild(s3d::BillBoard::create(disc));
    makePanel(*tag, {170, 50}, ink);
    tag->setPosition({0, 0.8f, 0});
    tag->setScale(0.004f);
    place(*tag, s3d::Label::create(font, "狐狸骑士"), {85, 25}, {0.5f, 0.5f});

    const auto hud = scene->addLayer(s3d::Layer::Front);
    place(*hud, s3d::Label::create(font, "得分 Score 1,250"), {936, 520}, {1, 1})->setColor(ink);
    const auto dialog = place(*hud, s3d::Sprite::create(disc), {24, 16});
    makePanel(*dialog, {912, 146}, ink);
    place(*dialog, s3d::Sprite::create(drawPortrait(director.renderer(), assets)), {12, 9});
    const auto speech = place(*dialog, s3d::Label::create(font), {156, 130}, {0, 1});
    speech->setWrapWidth(730);
    speech->setText(
        "一只勇敢的小狐狸拿起了剑，走进森林。\nA brave little fox took up a sword, and walked into the forest to see "
        "what lay beyond.");

    if (argc > 1) {
        s3d::savePng(director.renderer().capture(*scene, {.size = designSize}), argv[1]);
        return 0;
    }
    double typed = 0;
    director.run(scene, [&](double seconds) {
        const s3d::Input& input = director.input();
        const bool clicked =
            input.isDown(s3d::MouseButton::Left) && dialog->hitTest(input.mousePosition, director.screen());
        typed = clicked ? 0 : typed + 25 * seconds;
        for (std::size_t i = 0; i < speech->letters().size(); ++i)
            speech->effect(i).color.a = static_cast<double>(i) < typed ? 1 : 0;
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
