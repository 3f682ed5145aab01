#include <glm/gtc/matrix_transform.hpp>

#include <sprite3d/core/frustum.h>

#include "core/fast_math.h"
#include "support/checks.h"

namespace s3d::test {

TEST_CASE("Affine agrees with 4x4 matrices") {
    const glm::quat turn = glm::angleAxis(0.7f, glm::normalize(glm::vec3(1, 2, 3)));
    const Affine affine = Affine::compose({1, 2, 3}, turn, {2, -3, 4});
    const glm::mat4 matrix = glm::scale(translation({1, 2, 3}) * glm::mat4_cast(turn), {2, -3, 4});
    const glm::vec4 point(5, 6, 7, 1);

    CHECK(affine.transformPoint(point) == near(matrix * point));
    CHECK((affine * affine).transformPoint(point) == near(matrix * matrix * point));
    CHECK(affine.inverse().transformPoint(matrix * point) == near(point));
    CHECK(Affine::fromMatrix(affine.toMatrix()) == affine);
    CHECK(affine.determinant() < 0);
}

TEST_CASE("a flat transform's inverse is finite") {
    const Affine flat = Affine::compose({1, 2, 3}, {1, 0, 0, 0}, {1, 0, 1});

    CHECK(flat.inverse().transformPoint({4, 5, 6}) == glm::vec3(0));
}

TEST_CASE("the quick cosine and sine are as good as floats allow") {
    double largest = 0;
    for (int step = -200'000; step <= 200'000; ++step) {
        const float angle = static_cast<float>(step) * (step % 2 == 0 ? 0.0001f : 0.07f);
        const glm::dvec2 exact(std::cos(static_cast<double>(angle)), std::sin(static_cast<double>(angle)));
        largest = std::max(largest, glm::distance(glm::dvec2(detail::directionOf(angle)), exact));
    }

    CHECK(largest < 4e-7);
    CHECK(detail::directionOf(0) == glm::vec2(1, 0));
}

TEST_CASE("an empty box stays empty, and touches nothing") {
    const AABB unit{glm::vec3(0), glm::vec3(1)};

    CHECK(AABB().transformed({}).empty());
    CHECK_FALSE(unit.intersects({}));
    CHECK(unit.contains({1, 1, 1}));
    CHECK_FALSE(unit.contains({1, 1.1f, 1}));
}

TEST_CASE("a turned box is enclosed tightly") {
    const Affine quarterTurn =
        Affine::compose({10, 0, 0}, glm::angleAxis(glm::radians(90.0f), glm::vec3(0, 0, 1)), glm::vec3(1));
    const AABB box = AABB{{0, 0, 0}, {1, 2, 3}}.transformed(quarterTurn);

    CHECK(box.min == near({8, 0, 0}));
    CHECK(box.max == near({10, 1, 3}));
}

TEST_CASE("a frustum tells boxes inside, across and outside apart") {
    const Frustum frustum(glm::perspective(glm::radians(90.0f), 1.0f, 1.0f, 100.0f));
    const auto classify = [&](glm::vec3 middle) { return frustum.classify({middle - 1.0f, middle + 1.0f}); };

    CHECK(classify({0, 0, -10}) == Containment::Inside);
    CHECK(classify({10, 0, -10}) == Containment::Partly);
    CHECK(classify({0, 0, -100}) == Containment::Partly);
    for (const glm::vec3 middle :
         {glm::vec3(13, 0, -10), {-13, 0, -10}, {0, 13, -10}, {0, -13, -10}, {0, 0, 1}, {0, 0, -102}}) {
        CHECK(classify(middle) == Containment::Outside);
    }
    CHECK(frustum.classify({}) == Containment::Outside);
}

}  // namespace s3d::test
