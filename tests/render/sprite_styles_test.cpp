#include "support/allocations.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// Two units a side, in the world.
std::shared_ptr<Sprite> addCard(Node& parent, glm::vec3 color, float z) {
    std::shared_ptr card = parent.addChild(Sprite::create(nullptr));
    card->setContentSize({2, 2});
    card->setColor(color);
    card->setCascadeColor(false);
    card->setPosition({parent.contentSize() / 2.0f, z});
    return card;
}

/// `quarters` over the whole picture.
std::shared_ptr<Sprite> addFullSprite(Studio& studio) {
    std::shared_ptr sprite = studio.addFlat(Sprite::create(Texture::create(quarters())));
    sprite->setFilter(Filter::Nearest);
    sprite->setContentSize({64, 64});
    sprite->setPosition(32, 32);
    return sprite;
}

std::shared_ptr<Node> nodeInTheMiddle(Studio& studio) {
    return studio.scene->nodeAt({32, 32}, {.size = {64, 64}});
}

}  // namespace

TEST_CASE("a sprite without a depth test shows with its children over models and nearer sprites") {
    Studio studio;
    const std::shared_ptr number = addCard(*studio.scene, {1, 0, 0}, -2);
    const std::shared_ptr digit = addCard(*number, {0, 0, 1}, 0);
    digit->setScale(0.25f);
    studio.addSquare({0, 1, 0});
    const std::shared_ptr nearer = addCard(*studio.scene, {1, 1, 1}, 1);
    CHECK(studio.colorAt(0, 0) == white);
    CHECK(nodeInTheMiddle(studio) == nearer);

    number->setTestsDepth(false);
    CHECK(studio.colorAt(0.7f, 0) == red);
    CHECK(studio.colorAt(0, 0) == blue);
    CHECK(nodeInTheMiddle(studio) == digit);
}

TEST_CASE("a depth bias lifts a sprite out of the ground by its distance, and moves no pixel") {
    Studio studio;
    if (GENERATE(false, true)) studio.scene->camera().setLens({});
    studio.scene->camera().setPosition({0, -2, 4});
    studio.scene->camera().lookAt({0, 0, 0});
    const std::shared_ptr marker = studio.scene->addChild(Sprite::create(Texture::create(quarters())));
    marker->setContentSize({1.5f, 1.5f});
    marker->setPositionZ(-0.1f);
    const Image alone = studio.picture();
    marker->setDepthBias(0.15f);
    CHECK(countDifferentPixels(studio.picture(), alone, 1) == 0);

    studio.addSquare({0, 0, 0});
    CHECK(countDifferentPixels(studio.picture(), alone, 1) == 0);
    marker->setDepthBias(0.09f);
    CHECK(countDifferentPixels(studio.picture(), Image::filled({64, 64}, black)) == 0);
    CHECK(countDifferentPixels(alone, Image::filled({64, 64}, black)) > 100);
}

TEST_CASE("a draw order counts across the tree, before depth, and splits no draw call") {
    Studio studio;
    // Enough for the sort that counts.
    for (int i = 0; i < 300; ++i) addCard(*studio.scene, {1, 1, 1}, static_cast<float>(i % 7) * 0.1f);
    const std::shared_ptr furthest = addCard(*studio.scene->addChild(Node::create()), {1, 0, 0}, -3);
    const std::shared_ptr further = addCard(*studio.scene, {0, 0, 1}, -2);
    const std::shared_ptr nearest = addCard(*studio.scene, {0, 1, 0}, 3);
    CHECK(studio.colorAt(0, 0) == green);

    nearest->setDrawOrder(std::numeric_limits<int>::min());
    CHECK(studio.colorAt(0, 0) == white);
    further->setDrawOrder(1);
    furthest->setDrawOrder(1);
    CHECK(studio.colorAt(0, 0) == blue);
    furthest->setDrawOrder(std::numeric_limits<int>::max());
    CHECK(studio.colorAt(0, 0) == red);
    CHECK(studio.stats().drawCalls == 1);
    CHECK(nodeInTheMiddle(studio) == furthest);

    studio.addSquare({0, 1, 0});
    CHECK(studio.colorAt(0, 0) == white);
}

TEST_CASE("thousands of sorted sprites give the same picture whether they are instanced or not") {
    Studio studio;
    studio.scene->setFog(Fog{.start = 0, .end = 40});
    for (int i = 0; i < 5000; ++i) {
        const auto n = static_cast<float>(i);
        const std::shared_ptr card = addCard(*studio.scene, glm::fract(n * glm::vec3(0.13f, 0.29f, 0.41f)), 0);
        card->setPosition({glm::round(24.0f * glm::sin(n * glm::vec2(1.1f, 2.3f))) / 16.0f, std::sin(5 * n)});
        card->setScale(0.25f);
    }
    Renderer plain({.getProcAddress = [&](const char* name) { return studio.director.getProcAddress(name); },
                    .instancing = false});

    const Image picture = studio.picture();
    CHECK(studio.stats().drawCalls == 1);
    CHECK(picture.at(32, 32) != black);
    CHECK(countDifferentPixels(picture, studio.picture(plain), 1) == 0);
}

TEST_CASE("models in a layer can share a depth buffer, and are then drawn together") {
    Studio studio;
    const std::shared_ptr layer = studio.scene->addLayer(Layer::Front);
    const std::shared_ptr model = Model::create(square({1, 1, 1}));
    const auto add = [&](glm::vec3 color, float z) {
        std::shared_ptr sprite = layer->addChild(Sprite3D::create(model));
        sprite->setPosition({32, 32, z});
        sprite->setScale(16);
        sprite->setColor(color);
        return sprite;
    };
    const std::shared_ptr nearer = add({1, 0, 0}, 10);
    add({0, 1, 0}, -10);
    CHECK(studio.colorAt(0, 0) == green);

    layer->setSharesDepth(true);
    CHECK(studio.colorAt(0, 0) == red);
    CHECK(studio.stats().drawCalls == 1);
    CHECK(nodeInTheMiddle(studio) == nearer);
    addFullSprite(studio);
    CHECK(studio.colorAt(0.5f, -0.5f) == white);
}

TEST_CASE("a skybox that is mirrored along Z shows its faces along GL's axes, as cocos2d-x does") {
    Studio studio;
    const std::shared_ptr plain = plainTexture(black, {16, 16});
    const std::shared_ptr sky = studio.scene->addChild(
        Skybox::create(Texture::createCube({plain, plain, plain, plain, plain, Texture::create(quarters())})));
    sky->setScale({1, 1, -1});

    // On GL's face of −Z, U grows towards −X.
    CHECK(studio.colorAt(1, 1) == red);
    CHECK(studio.colorAt(-1, 1) == green);
}

TEST_CASE("a texture repeats or mirrors over a frame that is larger than it") {
    Studio studio;
    const std::shared_ptr sprite = addFullSprite(studio);
    sprite->setFrame(SpriteFrame::of(sprite->texture(), {-8, 0}, {64, 64}));
    CHECK(studio.picture().at(28, 20) == white);

    sprite->setWrap(Wrap::Repeat, Wrap::Mirror);
    const Image picture = studio.picture();
    CHECK(picture.at(4, 4) == green);
    CHECK(picture.at(28, 4) == red);
    CHECK(picture.at(28, 20) == blue);
}

TEST_CASE("a bar cuts its picture off, from any origin") {
    Studio studio;
    const std::shared_ptr sprite = addFullSprite(studio);
    const Image whole = studio.picture();
    sprite->setFillAmount(0.25f);
    CHECK(countDifferentPixels(studio.picture(), whole) == std::size_t{48} * 64);
    CHECK(studio.picture().at(15, 0) == red);

    sprite->setBarFill({.origin = {0.5f, 1}, .axes = {true, true}});
    CHECK(countDifferentPixels(studio.picture(), whole) == 64 * 64 - 16 * 16);
    CHECK(studio.picture().at(39, 15) == green);
    sprite->setFillAmount(-1);
    CHECK(countDifferentPixels(studio.picture(), whole) == whole.pixels.size());
}

TEST_CASE("a radial fill sweeps each pixel once, also of a turned or nine-sliced frame") {
    Studio studio;
    const std::shared_ptr sprite = addFullSprite(studio);
    SpriteFrame frame = SpriteFrame::of(sprite->texture(), {0, 0}, {16, 16});
    frame.layout.rotated = GENERATE(false, true);
    sprite->setFrame(frame);
    sprite->setContentSize({64, 64});
    if (!frame.layout.rotated) sprite->setNineSlice({4, 4, 4, 4});
    sprite->setOpacity(0.5f);
    const Image whole = studio.picture();

    const RadialFill sector{.startAngle = 0.4f, .clockwise = GENERATE(true, false)};
    sprite->setRadialFill(sector);
    for (const float amount : {0.1f, 0.5f, 0.93f}) {
        sprite->setFillAmount(amount);
        Image expected = whole;
        for (int i = 0; i < 64 * 64; ++i) {
            const glm::vec2 way = glm::vec2(i % 64, 63 - i / 64) - 31.5f;
            const float turns = (std::atan2(-way.x, way.y) - sector.startAngle) / glm::radians(360.0f);
            if (glm::fract(sector.clockwise ? -turns : turns) > amount) expected.at(i % 64, i / 64) = black;
        }
        // A pixel's centre may lie on an edge.
        CHECK(countDifferentPixels(studio.picture(), expected) <= 2);
    }
}

TEST_CASE("a sprite's shader gets straight colours, its uniforms and its texture, and fades afterwards") {
    Studio studio;
    const std::shared_ptr sprite = addFullSprite(studio);
    sprite->setShader(Shader::create(R"(
        uniform float coverage;
        uniform sampler2D mask;
        vec4 surfaceColor(Surface surface) {
            vec4 beside = spriteTexel(surface.uv + vec2(8.0, 0.0) / spriteTextureSize());
            return vec4(mix(surface.color, beside.rgb * texture(mask, surface.uv).rgb, coverage), surface.alpha);
        })"));
    CHECK(studio.colorAt(-1, 1) == red);
    sprite->setUniform("coverage", 1.0f);
    CHECK(studio.colorAt(-1, 1) == green);
    sprite->setUniform("mask", std::shared_ptr<const Texture>(plainTexture(red)));
    CHECK(studio.colorAt(-1, -1) == red);

    sprite->setTexture(plainTexture({255, 255, 255, 128}));
    sprite->setOpacity(0.5f);
    CHECK(studio.colorAt(0, 0) == nearColor({64, 0, 0}));
    sprite->setUniform("coverage", 0.0f);
    CHECK(studio.colorAt(0, 0) == nearColor({64, 64, 64}));
    CHECK(studio.director.renderer().takeWarnings().empty());
    CHECK_THROWS_AS(sprite->setUniform("coverage", std::nanf("")), std::invalid_argument);

    sprite->setShader(Shader::create("\nvec4 surfaceColor(Surface surface) { return nothing; }", "bad.glsl"));
    CHECK(errorFrom([&] { (void)studio.picture(); }).location().line == 2);
}

TEST_CASE("sprites with equal uniforms share a draw call, and children do not inherit a shader") {
    Studio studio;
    const std::shared_ptr shader = Shader::create(R"(
        uniform vec3 paint;
        void moveVertex(inout Vertex vertex) { vertex.position.x += 1.0; }
        vec4 surfaceColor(Surface surface) { return vec4(paint * spriteTexel(surface.uv).rgb, 1.0); })");
    std::shared_ptr<Sprite> last;
    for (const float z : {2.0f, 0.0f, 1.0f, 3.0f}) {
        last = addCard(*studio.scene, {1, 1, 1}, z);
        last->setShader(shader);
        last->setUniform("paint", glm::vec3(0, 0, 1));
    }
    CHECK(studio.colorAt(1.5f, 0) == blue);
    CHECK(studio.colorAt(-0.5f, 0) == black);
    CHECK(studio.stats().drawCalls == 1);

    addCard(*last, {0, 1, 0}, 0);
    CHECK(countAllocations([&] { last->setUniform("paint", glm::vec3(1, 0, 0)); }) == 0);
    CHECK(studio.colorAt(1.5f, 0) == red);
    CHECK(studio.colorAt(-0.5f, 0) == green);
    CHECK(studio.stats().drawCalls == 3);
}

TEST_CASE("a flash shows with and without lights, on one copy of a draw call, and on its children") {
    Studio studio;
    if (GENERATE(false, true)) studio.scene->addChild(Light::createAmbient({1, 1, 1}));
    const std::shared_ptr hurt = studio.addSquare({0, 0, 1}, {-1, 1, 0});
    studio.scene->addChild(Sprite3D::create(hurt->model()))->setPosition({1, 1, 0});
    hurt->setFlashColor({1, 0, 0, 0.25f});
    CHECK(studio.colorAt(-1, 1) == nearColor({64, 0, 191}));
    CHECK(studio.colorAt(1, 1) == blue);
    CHECK(studio.stats().drawCalls == 1);

    const std::shared_ptr card = addCard(*hurt, {0, 0, 0}, 0);
    card->setPositionY(-2);
    card->setOpacity(0.5f);
    CHECK(studio.colorAt(-1, -1) == nearColor({32, 0, 0}));
    hurt->setCascadeColor(false);
    CHECK(studio.colorAt(-1, -1) == black);
}

}  // namespace s3d::test
