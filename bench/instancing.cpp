#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"

namespace s3d::bench {

double measureInstancing() {
    constexpr int characters = 1000;
    const std::shared_ptr model = Model::create(test::creature({.bones = 30, .verticesPerBone = 50}));
    const std::shared_ptr scene = Scene::create();
    for (int i = 0; i < characters; ++i) {
        const std::shared_ptr sprite = scene->addChild(Sprite3D::create(model));
        sprite->setPosition(glm::vec3(i % 40, i / 40, 0) * 2.0f);
        sprite->animator().play(0, {.start = i * 0.002});
    }
    scene->addChild(Light::createDirectional({0, -1, -1}));
    scene->camera().frame(scene->boundingBoxRecursive(), 16.0f / 9);

    Director director({.headless = true});
    Renderer& together = director.renderer();
    Renderer apart(
        {.getProcAddress = [&](const char* name) { return director.getProcAddress(name); }, .instancing = false});
    const auto frameOf = [&scene](Renderer& renderer) {
        scene->update(1.0 / 60);
        (void)renderer.capture(*scene, {.size = {32, 18}, .samples = 1});
        requireSame(renderer.stats().posed == characters && renderer.stats().culled == 0, "not all were drawn");
    };
    return compare({"A frame of 1,000 animated characters of 1,500 vertices and 30 bones", "character", characters},
                   {"one draw each", [&] { frameOf(apart); }}, {"instanced", [&] { frameOf(together); }});
}

}  // namespace s3d::bench
