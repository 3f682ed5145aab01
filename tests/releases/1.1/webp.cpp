#include "common.h"
#include "sources.h"

namespace release_1_1 {

TEST_CASE("1.1: the WebP texture that it wrote keeps its colour") {
    const std::shared_ptr image = Assets().texture(written("orange.webp"))->image();
    CHECK(isNear(glm::vec4(image->at(3, 3)), glm::vec4(orange), 5));
}

}  // namespace release_1_1
