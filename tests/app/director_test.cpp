#include "support/studio.h"

namespace s3d::test {

TEST_CASE("a headless director runs fixed steps until it is told to quit") {
    Studio studio;
    const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(Model::create(creature())));
    sprite->animator().play("sway");
    int frames = 0;

    studio.director.run(studio.scene, [&](double /*seconds*/) {
        if (++frames == 30) studio.director.quit();
    });

    CHECK(std::abs(sprite->animator().time() - 0.5) < 1e-9);
}

TEST_CASE("two directors draw one scene, and either may go first") {
    Studio studio;
    studio.addSquare()->setTexture(Texture::decode(encodePng(quarters()), "quarters.png"));
    const Image first = studio.picture();
    {
        Director other({.headless = true});
        const Image second = other.renderer().capture(*studio.scene, {.size = first.size, .samples = 1});
        CHECK(countDifferentPixels(second, first) == 0);
    }

    CHECK(countDifferentPixels(studio.picture(), first) == 0);
}

}  // namespace s3d::test
