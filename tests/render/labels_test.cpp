#include "support/fonts.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// Its first glyph fills the picture's top left 32 by 32.
std::shared_ptr<Label> addLargeLabel(Studio& studio, const std::shared_ptr<const Font>& font,
                                     std::string_view text = "a") {
    std::shared_ptr label = studio.addFlat(Label::create(font, text));
    label->setAnchorPoint({0, 1});
    label->setPosition(0, 64);
    label->setScale(4);
    return label;
}

}  // namespace

TEST_CASE("sprite, label and sprite from one texture take one draw call, with a canvas too") {
    Studio studio;
    Image image = quarters();
    image.at(15, 15).a = 0;
    const std::shared_ptr texture = Texture::create(image);
    studio.addFlat(Sprite::create(texture));
    addLargeLabel(studio, fontWith(blockFont(), texture), "ab");
    studio.addFlat(Canvas::create())
        ->drawTriangles(
            std::vector<CanvasVertex>{{.position = {40, 0, 0}}, {.position = {64, 0, 0}}, {.position = {64, 24, 0}}},
            texture);
    studio.addFlat(Sprite::create(SpriteFrame::of(texture, {8, 0}, {8, 8})));

    const Image picture = studio.picture();

    CHECK(studio.stats().drawCalls == 1);
    CHECK(studio.stats().triangles == 9);
    CHECK(picture.at(6, 6) == red);
    CHECK(picture.at(26, 6) == green);
    CHECK(picture.at(46, 26) == blue);
    CHECK(picture.at(60, 60) == red);
    CHECK(picture.at(2, 61) == green);
}

TEST_CASE("a font of equal cells shows its picture as it is, row by row") {
    Studio studio;
    const std::shared_ptr font = Font::createFromCells(Texture::create(quarters()), {8, 8}, "01狐");
    addLargeLabel(studio, font, "狐1");

    const Image picture = studio.picture();

    CHECK(picture.at(16, 16) == blue);
    CHECK(picture.at(48, 16) == green);
    CHECK_THROWS_AS(Font::createFromCells(Texture::create(quarters()), {8, 8}, "01234"), Error);
}

TEST_CASE("a greyscale page and a packed channel give coverage, in the label's colour") {
    Studio studio;
    studio.scene->setBackground({0, 0, 1, 1});
    FontData data = blockFont(U"a");
    data.packed = GENERATE(false, true);
    data.glyphs[0].channels = 2;
    const Pixel stored = data.packed ? Pixel(255, 51, 0, 255) : Pixel(51, 51, 51, 255);
    addLargeLabel(studio, fontWith(data, plainTexture(stored, {8, 8})))->setColor({1, 0, 0});

    CHECK(studio.picture().at(16, 16) == nearColor({51, 0, 204}));
}

TEST_CASE("glyphs come from their own pages") {
    Studio studio;
    FontData data = blockFont(U"ab");
    data.pages.emplace_back("second.png");
    data.glyphs[1].page = 1;
    const auto load = [](const std::string& file) {
        return plainTexture(file == "page.png" ? Pixel(255, 0, 0, 254) : Pixel(0, 255, 0, 254));
    };
    addLargeLabel(studio, Font::create(data, {.loadTexture = load}), "ab");

    CHECK(studio.picture().at(16, 16) == nearColor(red));
    CHECK(studio.picture().at(56, 16) == nearColor(green));
}

TEST_CASE("a distance field has an edge of one pixel at any scale") {
    Studio studio;
    const bool inAlpha = GENERATE(false, true);
    Image ramp = Image::filled({8, 8}, white);
    for (std::size_t i = 0; i < ramp.pixels.size(); ++i) {
        const auto value = static_cast<int>(16 + 32 * (i % 8));
        ramp.pixels[i] = inAlpha ? Pixel(255, 255, 255, value) : Pixel(value, 0, 255, 255);
    }
    FontData data = blockFont(U"a");
    data.distanceField = inAlpha ? DistanceField::Single : DistanceField::Multi;
    data.distanceRange = 8;
    const int scale = GENERATE(2, 8);
    addLargeLabel(studio, fontWith(data, Texture::create(ramp)))->setScale(static_cast<float>(scale));

    CHECK(studio.picture().at(4 * scale - 2, 4) == black);
    CHECK(studio.picture().at(4 * scale + 1, 4) == white);
}

TEST_CASE("an undeclared multi-channel field is recognised, whichever way its distances grow") {
    Studio studio;
    const Pixel flip = GENERATE(Pixel(0), Pixel(255, 255, 255, 0));
    Image field = Image::filled({8, 8}, black ^ flip);
    for (int i = 0; i < 16; ++i) field.at(2 + (i % 4), 2 + (i / 4)) = white ^ flip;
    field.at(2, 0) = red ^ flip;
    field.at(4, 0) = green ^ flip;
    field.at(6, 0) = blue ^ flip;
    addLargeLabel(studio, fontWith(blockFont(U"a"), Texture::create(field)));

    CHECK(studio.picture().at(16, 16) == white);
    CHECK(studio.picture().at(10, 1) == black);
}

TEST_CASE("a single letter can be moved, tinted and hidden") {
    Studio studio;
    const std::shared_ptr label = addLargeLabel(studio, fontWith(blockFont(), plainTexture(white)), "ab");
    label->effect(0) = {.offset = {0, -8}, .color = {1, 0, 0, 1}};
    label->effect(1).color.a = 0;

    CHECK(studio.picture().at(16, 16) == black);
    CHECK(studio.picture().at(16, 48) == red);
    CHECK(studio.picture().at(56, 16) == black);
}

TEST_CASE("a font with no fallback shows an empty box") {
    Studio studio;
    addLargeLabel(studio, fontWith(blockFont(U"a"), plainTexture(red)), "z");

    CHECK(studio.picture().at(10, 10) == white);
    CHECK(studio.picture().at(10, 20) == black);
}

TEST_CASE("a name tag on a bone faces the camera, keeps its text over its panel, and is hidden by what is nearer") {
    Studio studio;
    const std::shared_ptr body = studio.addSquare({0, 0, 1}, {0, 0, -1});
    body->setRotation3D({0, glm::radians(90.0f), 0.5f});
    const std::shared_ptr tag = body->attachNode("square")->addChild(
        BillBoard::create(plainTexture(red, {3, 3}), GENERATE(Facing::ViewPlane, Facing::ViewPoint)));
    const std::shared_ptr label = tag->addChild(Label::create(fontWith(blockFont(), plainTexture(white)), "a"));
    label->setPosition({1.5f, 1.5f, -0.01f});
    label->setScale(0.1f);
    studio.addSquare({0, 1, 0}, {2, 0, 0});

    CHECK(studio.colorAt(0, 0) == white);
    CHECK(studio.colorAt(-1.4f, 1.4f) == red);
    CHECK(studio.colorAt(1.2f, 0) == green);
}

TEST_CASE("a billboard faces the camera's plane, or its point") {
    const std::shared_ptr scene = Scene::create();
    scene->camera().setPosition({0, 0, 3});
    const std::shared_ptr board = scene->addChild(BillBoard::create());
    board->setPosition({4, 0, 0});
    CHECK(board->toWorld({0, 0, 1}) == near({4, 0, 1}));

    board->setFacing(Facing::ViewPoint);
    CHECK(board->toWorld({0, 0, 5}) == near({0, 0, 3}));
    scene->camera().setPosition({4, 2, 0});
    CHECK(board->toWorld({0, 0, 2}) == near({4, 2, 0}));
}

}  // namespace s3d::test
