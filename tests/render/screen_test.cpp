#include "support/studio.h"

// Design sizes, projections, clipping, hit tests and render targets.
namespace s3d::test {
namespace {

std::shared_ptr<Sprite> rectangle(const Rect& rect, glm::vec3 color) {
    auto sprite = std::make_shared<Sprite>();
    sprite->setAnchorPoint({0, 0});
    sprite->setPosition({rect.origin, 0});
    sprite->setContentSize(rect.size);
    sprite->setColor(color);
    return sprite;
}

std::size_t pixelsOf(const Image& picture, Pixel color) {
    return static_cast<std::size_t>(std::ranges::count(picture.pixels, color));
}

}  // namespace

TEST_CASE("each fit brings a design of 200 by 100 to a square screen in its own way") {
    const auto [fit, pixels, visible] = GENERATE(table<Fit, Rect, Rect>({
        {Fit::ShowAll, {{0, 16}, {64, 32}}, {{0, 0}, {200, 100}}},
        {Fit::NoBorder, {{0, 0}, {64, 64}}, {{50, 0}, {100, 100}}},
        {Fit::ExactFit, {{0, 0}, {64, 64}}, {{0, 0}, {200, 100}}},
        {Fit::FixedWidth, {{0, 0}, {64, 64}}, {{0, 0}, {200, 200}}},
        {Fit::FixedHeight, {{0, 0}, {64, 64}}, {{0, 0}, {100, 100}}},
    }));
    Studio studio;
    studio.scene->setDesign(
        {.size = {200, 100}, .fit = fit, .projection = GENERATE(Projection::Orthographic, Projection::Perspective)});
    const Screen screen{.size = {64, 64}, .pixelRatio = 2};
    studio.addFlat(rectangle({{-999, -999}, {9999, 9999}}, {0, 0, 1}));
    const std::shared_ptr corner = studio.addFlat(rectangle({visible.center(), visible.size / 2.0f}, {1, 0, 0}));

    const ScreenLayout layout = studio.scene->layout(screen);
    CHECK(layout.pixels == pixels);
    CHECK(glm::vec3(layout.visible.center(), layout.visible.size.x) == near({visible.center(), visible.size.x}));
    const Image picture = studio.picture();
    CHECK(picture.at(33, 30) == red);
    CHECK(pixelsOf(picture, red) == static_cast<std::size_t>(pixels.size.x * pixels.size.y / 4));
    CHECK(pixelsOf(picture, blue) == 3 * pixelsOf(picture, red));
    CHECK(studio.scene->nodeAt({33, 33}, screen) == corner);
    CHECK_FALSE(corner->hitTest({31, 33}, screen));
}

TEST_CASE("without a design size, layers are in the desktop's units") {
    Studio studio;
    const std::shared_ptr sprite = studio.addFlat(rectangle({{0, 0}, {10, 10}}, {1, 0, 0}));

    CHECK(pixelsOf(studio.director.renderer().capture(*studio.scene, {.size = {64, 64}, .pixelRatio = 2}), red) == 400);
    CHECK(glm::vec3(sprite->hitTest({19, 4}, {{64, 64}, 2}).value_or(glm::vec2(0)), 0) == near({9.5f, 2, 0}));
}

TEST_CASE("in the 2D perspective, the eye is where 60 degrees span the height") {
    Studio studio;
    studio.scene->setDesign({.projection = Projection::Perspective});
    studio.addFlat(rectangle({{0, 0}, {64, 64}}, {1, 0, 0}))->setPosition({0, 0, -32 / std::tan(glm::radians(30.0f))});

    CHECK(pixelsOf(studio.picture(), red) == std::size_t{32} * 32);
}

TEST_CASE("a node clips its children, models included, within the clips above it") {
    Studio studio;
    const Screen screen{.size = {64, 64}};
    const std::shared_ptr outer = studio.addFlat(rectangle({{8, 8}, {32, 32}}, {1, 1, 1}));
    const std::shared_ptr inner = outer->addChild(rectangle({{16, 16}, {32, 32}}, {1, 1, 1}));
    const std::shared_ptr flood = inner->addChild(rectangle({{-99, -99}, {999, 999}}, {1, 0, 0}));
    outer->setClipsChildren(true);
    inner->setClipsChildren(true);
    studio.addFlat(rectangle({{60, 60}, {4, 4}}, {0, 0, 1}));
    CHECK(pixelsOf(studio.picture(), red) == std::size_t{16} * 16);
    CHECK(pixelsOf(studio.picture(), blue) == 16);
    CHECK(flood->hitTest({30, 30}, screen));
    CHECK_FALSE(flood->hitTest({45, 30}, screen));
    CHECK(studio.scene->nodeAt({10, 10}, screen) == outer);

    inner->addChild(Sprite3D::create(Model::create(square({0, 1, 0}))))->setScale(100);
    CHECK(pixelsOf(studio.picture(), green) == std::size_t{16} * 16);
}

TEST_CASE("a hit test follows rotation, and finds the front layer before the world before the back layer") {
    const std::shared_ptr scene = Scene::create();
    scene->camera().setPosition({0, 0, 4});
    const Screen screen{.size = {100, 100}};
    const std::shared_ptr front = scene->addLayer(Layer::Front)->addChild(rectangle({{50, 50}, {40, 10}}, {}));
    const std::shared_ptr nearer = scene->addChild(rectangle({{-1, -1}, {1, 2}}, {}));
    const std::shared_ptr further = scene->addChild(rectangle({{-1, -1}, {2, 2}}, {}));
    const std::shared_ptr back = scene->addLayer(Layer::Back)->addChild(rectangle({{0, 0}, {100, 100}}, {}));
    front->setRotation(glm::radians(90.0f));
    further->setPosition({-1, -1, -1});

    CHECK(scene->nodeAt({45, 85}, screen) == front);
    CHECK(scene->nodeAt({45, 45}, screen) == nearer);
    CHECK(scene->nodeAt({55, 55}, screen) == further);
    CHECK(scene->nodeAt({85, 55}, screen) == back);
    back->parent()->setVisible(false);
    CHECK_FALSE(scene->nodeAt({85, 55}, screen));
}

TEST_CASE("an outline is one pixel wide, around a sprite or a model") {
    Studio studio;
    const Pixel line(0, 255, 102, 255);
    studio.addFlat(rectangle({{2, 2}, {10, 10}}, {1, 0, 0}))->setOutlined(true);
    CHECK(pixelsOf(studio.picture(), line) == 40);

    studio.addSquare()->setOutlined(true);
    CHECK(pixelsOf(studio.picture(), line) == 40 + 128);
}

TEST_CASE("a scene drawn into a texture has the pixels that it has on screen") {
    Studio studio;
    const int samples = GENERATE(1, 4);
    studio.addSquare()->setTexture(Texture::create(quarters()));
    studio.scene->children()[0]->setRotation(0.3f);
    studio.addFlat(rectangle({{3, 5}, {20, 9}}, {1, 1, 0}))->setOpacity(0.5f);
    studio.scene->setBackground({0, 0, 1, GENERATE(0.0f, 1.0f)});
    Renderer& renderer = studio.director.renderer();
    const Image direct = renderer.capture(*studio.scene, {.size = {64, 48}, .samples = samples});

    const std::shared_ptr target = Texture::createTarget({64, 48});
    const std::shared_ptr viewer = Scene::create();
    viewer->setBackground(glm::vec4(0));
    viewer->addLayer(Layer::Front)->addChild(Sprite::create(target))->setAnchorPoint({0, 0});
    renderer.renderToTexture(*viewer, *target);
    renderer.renderToTexture(*studio.scene, *target, {.samples = samples});

    CHECK(countDifferentPixels(renderer.capture(*viewer, {.size = {64, 48}}), direct) == 0);
    CHECK_THROWS_AS(renderer.renderToTexture(*viewer, *plainTexture(red)), std::invalid_argument);
}

TEST_CASE("a model can wear a target, and shows its latest content") {
    Studio studio;
    const std::shared_ptr target = Texture::createTarget({256, 256});
    const std::shared_ptr source = Scene::create();
    studio.addSquare()->setTexture(target);

    for (const Pixel color : {red, green}) {
        source->setBackground(glm::vec4(color) / 255.0f);
        studio.director.renderer().renderToTexture(*source, *target);
        CHECK(studio.colorAt(0, 0) == color);
    }
}

}  // namespace s3d::test
