#include <numbers>

#include "support/studio.h"

namespace s3d::test {
namespace {

/// By the divergence theorem, so it is right only for a closed surface that faces outwards.
float volumeOf(const std::shared_ptr<const Model>& model) {
    const std::shared_ptr sprite = Sprite3D::create(model);
    sprite->setPosition({3, 4, 5});
    const std::vector corners = sprite->mesh(0).triangles();
    float volume = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        volume += glm::dot(corners[i], glm::cross(corners[i + 1], corners[i + 2])) / 6;
    return volume;
}

}  // namespace

TEST_CASE("the shapes are closed, face outwards, and have their sizes") {
    constexpr float pi = std::numbers::pi_v<float>;

    CHECK(volumeOf(primitives::box({1, 2, 3})) == Approx(6));
    CHECK(volumeOf(primitives::sphere(2)) == Approx(32 * pi / 3).epsilon(0.01));
    CHECK(volumeOf(primitives::cylinder({2, 2}, 3)) == Approx(12 * pi).epsilon(0.01));
    CHECK(volumeOf(primitives::cylinder({2, 0}, 3)) == Approx(4 * pi).epsilon(0.01));
    CHECK(primitives::plane({4, 6})->boundingBox().max == near({2, 0, 3}));
    CHECK(primitives::sphere()->warnings().empty());
}

TEST_CASE("a texture stands upright on each shape, whose normals face outwards") {
    Studio studio;
    const Material material{.texture = Texture::create(quarters())};
    const std::array models{primitives::box(glm::vec3(3), material), primitives::sphere(1.5f, material),
                            primitives::cylinder({1.5f, 1.5f}, 3, material), primitives::plane({3, 3}, material)};
    const std::size_t shape = GENERATE(0U, 1U, 2U, 3U);
    studio.scene->addChild(Sprite3D::create(models.at(shape)))
        ->setRotation3D({shape == 3 ? glm::radians(90.0f) : 0, 0, 0});
    CHECK(studio.colorAt(-0.5f, 0.5f) == red);
    CHECK(studio.colorAt(0.5f, 0.5f) == green);
    CHECK(studio.colorAt(-0.5f, -0.5f) == blue);

    studio.scene->addChild(Light::createDirectional({0, 0, -1}));
    CHECK(studio.colorAt(-0.5f, 0.5f).r > 235);
}

TEST_CASE("a mesh is made from vertex arrays, which are checked") {
    Studio studio;
    VertexArrays arrays{.positions = {{-2, -2, 0}, {2, -2, 0}, {-2, 2, 0}},
                        .colors = std::vector(3, glm::vec4(0, 1, 1, 1))};
    studio.scene->addChild(Sprite3D::create(primitives::mesh(arrays, {.color = {1, 1, 0}})));
    CHECK(studio.colorAt(-1, -1) == green);
    CHECK(studio.colorAt(1, 1) == black);

    arrays.indices = {0, 1, 3};
    CHECK(errorFrom([&] { (void)primitives::mesh(arrays); }).code() == ErrorCode::Malformed);
    arrays.normals.resize(2);
    CHECK(errorFrom([&] { (void)primitives::mesh(arrays); }).cause() == "2 normals for 3 positions");
}

}  // namespace s3d::test
