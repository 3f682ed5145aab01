#include <random>

#include "support/puppet.h"

namespace s3d::test {
namespace {

constexpr AABB twoWide{{-1, -1, -1}, {1, 1, 1}};

OBB cubeAt(glm::vec3 place, glm::quat turn) {
    return OBB::of(twoWide, Affine::compose(place, turn, glm::vec3(1)));
}

/// Convex shapes overlap exactly if an edge of one touches the other.
bool anEdgeTouches(const OBB& from, const OBB& other) {
    const std::array corners = from.corners();
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if (Ray{corners[corner], corners[corner ^ axis] - corners[corner]}.distanceTo(other).value_or(2) <= 1)
                return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("a ray meets a box from outside, from inside and along a face") {
    CHECK(Ray{{0, 0, 5}, {0, 0, -1}}.distanceTo(twoWide) == 4.0f);
    CHECK(Ray{{0, 0, 0}, {0, 0, -1}}.distanceTo(twoWide) == 0.0f);
    CHECK(Ray{{1, 0, 5}, {0, 0, -1}}.distanceTo(twoWide) == 4.0f);
    CHECK_FALSE(Ray{{0, 0, 5}, {0, 0, 1}}.distanceTo(twoWide));
    CHECK_FALSE(Ray{{1.1f, 0, 5}, {0, 0, -1}}.distanceTo(twoWide));
    CHECK_FALSE(Ray{}.distanceTo(AABB{}));
    CHECK_FALSE(Ray{}.distanceTo(OBB{}));
}

TEST_CASE("a ray meets a turned box at its edge") {
    const OBB box = cubeAt({0, 0, -5}, about({0, 1, 0}, 45));

    CHECK(Ray{}.distanceTo(box).value_or(0) == Approx(5 - std::sqrt(2.0f)));
    CHECK(box.contains({1.4f, 0, -5}));
    CHECK_FALSE(box.contains({0.9f, 0, -4.1f}));
}

TEST_CASE("a ray meets planes and triangles only ahead of it") {
    const Ray down{{0.25f, 3, 0.25f}, {0, -1, 0}};

    CHECK(down.distanceToPlane({7, 1, 7}, {0, 2, 0}) == 2.0f);
    CHECK_FALSE(down.distanceToPlane({0, 4, 0}, {0, 1, 0}));
    CHECK_FALSE(down.distanceToPlane({0, 0, 0}, {1, 0, 0}));
    CHECK(down.distanceToTriangle({0, 0, 0}, {0.5f, 0, 0}, {0, 0, 0.5f}) == 3.0f);
    CHECK_FALSE(down.distanceToTriangle({0, 0, 0}, {0.4f, 0, 0}, {0, 0, 0.5f}));
    CHECK_FALSE(down.distanceToTriangle({0, 0, 0}, {0, 0, 0}, {0, 0, 0}));
}

TEST_CASE("two turned boxes overlap exactly when an edge of one touches the other") {
    std::mt19937 chance(2);
    std::normal_distribution<float> spread;
    const auto anyCube = [&] {
        const glm::quat turn{spread(chance), spread(chance), spread(chance), spread(chance)};
        return cubeAt(1.3f * glm::vec3{spread(chance), spread(chance), spread(chance)}, glm::normalize(turn));
    };
    int overlaps = 0;
    for (int i = 0; i < 2000; ++i) {
        const OBB a = anyCube();
        const OBB b = anyCube();
        REQUIRE(a.intersects(b) == (anEdgeTouches(a, b) || anEdgeTouches(b, a)));
        overlaps += a.intersects(b) ? 1 : 0;
    }
    CHECK(overlaps > 500);
    CHECK(overlaps < 1500);
    CHECK(cubeAt({}, about({1, 0, 0}, 10)).intersects(cubeAt({1.9f, 0, 0}, about({1, 0, 0}, 10))));
    CHECK_FALSE(OBB{}.intersects(OBB{}));
}

TEST_CASE("the oriented box of a sheared one holds its corners") {
    const Affine shear{{{{1, 2, 0, 3}, {0, 1, 0, 0}, {1, 0, -2, 0}}}};
    const OBB box = OBB::of(twoWide, shear);

    for (const glm::vec3 corner : OBB::of(twoWide).corners())
        CHECK(box.contains(shear.transformPoint(corner * 0.999f)));
}

}  // namespace s3d::test
