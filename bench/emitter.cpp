// Particles beside as many `Sprite` nodes. The library is its own peer here.

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "particles.h"

namespace s3d::bench {

double measureParticles() {
    constexpr std::size_t count = 100'000;
    Swarm swarm(count);

    // They move, turn, grow and fade, and one in 120 is born and dies in each frame.
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr emitter = scene->addLayer(Layer::Front)
                                        ->addChild(ParticleEmitter::create({.maxParticles = count,
                                                                            .rate = count,
                                                                            .life = {2, 1},
                                                                            .startSize = {particleSide / 2.0f},
                                                                            .endSize = Varied<float>{particleSide},
                                                                            .endRotation = {0, 6},
                                                                            .angle = {0, 3.14f},
                                                                            .spread = {400, 200, 0},
                                                                            .speed = {40, 20},
                                                                            .gravity = {0, -10, 0}},
                                                                           Texture::create(particleImage())));
    emitter->setPosition(frameSize.x / 2.0f, frameSize.y / 2.0f);
    emitter->simulate(10);

    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    const auto drawSprites = [&] {
        swarm.move();
        swarm.draw(renderer);
    };
    const auto drawParticles = [&] {
        scene->update(frameStep);
        renderer.render(*scene, {.viewport = Viewport{.size = frameSize}});
        requireSame(renderer.stats().triangles > 2 * count * 98 / 100, "too few particles were drawn");
        requireSame(renderer.stats().drawCalls == 1, "the particles took more than one draw call");
    };
    return compare({"A frame of 100,000 particles", "particle", count}, {"sprites", drawSprites},
                   {"an emitter", drawParticles});
}

}  // namespace s3d::bench
