#include "crowd.h"

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"
#include "glx_context.h"
#include "ogre_crowd.h"
#include "real_keys.h"

namespace s3d::bench {
namespace {

constexpr Workload crowdFrame{"A frame of 1,000 animated characters of 1,500 vertices and 30 bones", "character", 1000};

}  // namespace

Crowd::Crowd(std::size_t count)
    : model(Model::create(withRealKeys(test::creature({.bones = 30, .verticesPerBone = 50})))) {
    const auto columns = static_cast<std::size_t>(std::sqrt(1.6 * static_cast<double>(count)));
    for (std::size_t i = 0; i < count; ++i) {
        const std::shared_ptr<Sprite3D>& sprite = members.emplace_back(scene->addChild(Sprite3D::create(model)));
        sprite->setPosition(glm::vec3(i % columns, i / columns, 0) * 2.0f);
        sprite->animator().play(0, {.start = static_cast<double>(i) * 0.002});
    }
    scene->addChild(Light::createDirectional({0, -1, -1}));
    scene->camera().frame(scene->boundingBoxRecursive(), 16.0f / 9);
}

void Crowd::drawFrame(Renderer& renderer) const {
    scene->update(frameStep);
    renderer.render(*scene, {.viewport = Viewport{.size = frameSize}});
    requireSame(renderer.stats().posed == members.size() && renderer.stats().culled == 0, "not all were drawn");
}

double measureCrowd() {
    const Crowd crowd;
    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    const std::function enterOurs = rememberGlxContext();
    crowd.drawFrame(renderer);

    std::vector<CrowdMember> members;
    members.reserve(crowd.members.size());
    for (const auto& sprite : crowd.members) members.push_back({sprite->position(), sprite->animator().time()});
    double ratio = 0;
    {
        OgreCrowd ogre(crowd.model->data(), members, crowd.scene->camera(), frameSize);
        const std::function enterOgre = rememberGlxContext();
        ogre.drawFrame(0);
        requireSame(ogre.triangles() == renderer.stats().triangles, "they draw other numbers of triangles");
        for (std::size_t i = 0; i < members.size(); ++i) {
            const std::size_t bone = i % 30;
            // Ogre drops the shear that a turned child of a stretched bone has, so the ends of limbs differ a little.
            requireSame(
                glm::distance(ogre.bonePosition(i, bone), glm::vec3(crowd.members[i]->jointTransform(bone)[3])) < 0.1f,
                "a bone is elsewhere");
        }
        ratio = compare(crowdFrame, {"Ogre", [&] { ogre.drawFrame(frameStep); }, enterOgre},
                        {"sprite3d", [&] { crowd.drawFrame(renderer); }, enterOurs});
        enterOgre();
    }
    enterOurs();
    return ratio;
}

double measureInstancing() {
    const Crowd crowd;
    Director director({.size = frameSize, .samples = 1});
    Renderer& together = director.renderer();
    Renderer apart(
        {.getProcAddress = [&](const char* name) { return director.getProcAddress(name); }, .instancing = false});
    return compare(crowdFrame, {"one draw each", [&] { crowd.drawFrame(apart); }},
                   {"instanced", [&] { crowd.drawFrame(together); }});
}

}  // namespace s3d::bench
