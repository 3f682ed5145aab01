#include "formats/model/morphs.h"

#include "passes/morph_edit.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

ModelData deformed(ModelData data, std::span<const float> weights) {
    detail::sortMorphOffsets(data.meshes[0].morphOffsets);
    detail::applyMorphs(data.meshes[0], weights);
    data.morphTargets.clear();
    return data;
}

}  // namespace

TEST_CASE("a skinned mesh with 70 morph targets has the pixels and shadows of one deformed on the CPU", "[morph]") {
    Studio studio;
    const ModelData data = withMorphs(creature({.verticesPerBone = 32}), 70);
    std::vector<float> weights(70);
    for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] = i % 4 == 0 ? 0 : std::sin(static_cast<float>(i * i)) / 3;
    studio.addSquare(glm::vec3(1), {0, 0, -1.5f})->setScale(glm::vec3(2));
    studio.scene->addChild(Light::createDirectional({0.5f, -0.2f, -1}))->setShadows(Shadows{.distance = 14});
    const auto pictureOf = [&](const ModelData& model, std::span<const float> held) {
        const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(Model::create(model)));
        sprite->setScale(glm::vec3(1.5f));
        sprite->setPosition({-0.5f, -1.5f, 0});
        // Not by a clip, whose keys each model rounds to its own size.
        for (const char* joint : {"bone1", "bone2", "bone5", "bone9"})
            sprite->animator().overrideJoint(joint,
                                             {.rotation = glm::quat(glm::vec3(0.3f, 0.2f, -0.5f)), .additive = true});
        for (std::size_t i = 0; i < held.size(); ++i) sprite->setMorphWeight(i, held[i]);
        const Image image = studio.director.renderer().capture(*studio.scene, {.size = {256, 256}, .samples = 1});
        sprite->removeFromParent();
        return image;
    };

    const Image onGpu = pictureOf(data, weights);

    CHECK(countDifferentPixels(onGpu, pictureOf(deformed(data, weights), {}), 2) <= 4);
    CHECK(countDifferentPixels(onGpu, pictureOf(data, std::vector<float>(70)), 2) > 2000);
    ModelData unturned = data;
    for (MorphOffset& offset : unturned.meshes[0].morphOffsets) offset.normal = glm::vec3(0);
    CHECK(countDifferentPixels(onGpu, pictureOf(unturned, weights), 2) > 500);
}

TEST_CASE("copies with different morph weights take one draw call, and each shows its own", "[morph]") {
    Studio studio;
    ModelData data = square();
    data.morphTargets.resize(6, {"unused"});
    data.morphTargets[5].name = "lift";
    for (std::uint32_t vertex = 0; vertex < 4; ++vertex) data.meshes[0].morphOffsets.push_back({vertex, 5, {0, 4, 0}});
    const std::shared_ptr model = Model::create(data);
    for (const float x : {-1.0f, 0.0f, 1.0f}) {
        const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(model));
        sprite->setScale(glm::vec3(0.25f));
        // The last is out of view but for its target.
        sprite->setPosition({x, x > 0 ? -30 : 0, 0});
        if (x != 0) sprite->setMorphWeight("lift", x > 0 ? 31 : -1);
    }

    for (const float x : {-1.0f, 0.0f, 1.0f}) CHECK(studio.colorAt(x, x) == white);
    CHECK(studio.colorAt(-1, 0) == black);
    CHECK(studio.stats().drawCalls == 1);
}

}  // namespace s3d::test
