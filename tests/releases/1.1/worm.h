#pragma once

#include "common.h"

namespace release_1_1 {

/// Checks a file of the worm: three skinned bones, two morph targets and two clips. The positions are those that the
/// tests' textbook pose gave for the model before it was written.
inline void checkWorm(const std::string& file, float tolerance) {
    CAPTURE(file);
    const std::shared_ptr model = Assets().model(written(file));
    const ModelData& data = model->data();
    CHECK(model->warnings().empty());
    REQUIRE((data.meshes.size() == 1 && data.clips.size() == 2 && data.morphTargets.size() == 2));
    CHECK((data.meshes[0].vertexCount() == 24 && data.meshes[0].morphOffsets.size() == 16));
    CHECK(isNear(glm::vec2(model->clip("sway").duration(), model->clip("slide").duration()), {0.4f, 0.1f}));

    Sprite3D worm(model);
    worm.animator().play("sway", {.start = 0.1});
    const auto corners = worm.mesh(0).triangles();
    REQUIRE(corners.size() == 72);
    glm::vec3 mean(0);
    for (const glm::vec3 corner : corners) mean += corner / 72.0f;
    CHECK(isNear(glm::vec2(worm.morphWeight("shape0"), worm.morphWeight("shape1")), {0.25f, 0.5f}));
    CHECK(isNear(glm::vec3(worm.jointTransform("bone2")[3]), {-0.2576f, 0.4052f, 0.0422f}, tolerance));
    CHECK(isNear(mean, {-0.2084f, 0.2850f, 0.0355f}, tolerance));
}

}  // namespace release_1_1
