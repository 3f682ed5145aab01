#include <memory>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "benchmarks.h"
#include "comparison.h"
#include "particles.h"
#include "scene/frame_planner.h"

namespace s3d::bench {
namespace {

template <typename Object>
auto owned(Object* object, void (*destroy)(Object*)) {
    if (object == nullptr) throw std::runtime_error(std::string("SDL: ") + SDL_GetError());
    return std::unique_ptr<Object, void (*)(Object*)>(object, destroy);
}

SDL_Window* openSdlWindow() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    return SDL_CreateWindow("", 0, 0, frameSize.x, frameSize.y, SDL_WINDOW_OPENGL);
}

/// Mesa draws nothing here, so this holds the quads that it gets against the rectangles that SDL is given.
void requireSameQuads(const Swarm& swarm, std::span<const Particle> particles) {
    detail::FramePlanner planner;
    const std::span quads = planner.plan(*swarm.scene, {.size = frameSize}).quads.items();
    const auto fits = [](const detail::Quad& quad, const Particle& particle) {
        const glm::vec2 across = glm::vec2(std::cos(particle.angle), std::sin(particle.angle)) * float{particleSide};
        const glm::vec2 up(-across.y, across.x);
        return glm::distance(quad.across, {across, 0}) < 1e-3f && glm::distance(quad.up, {up, 0}) < 1e-3f &&
               glm::distance(glm::vec2(quad.origin), particle.position - (across + up) / 2.0f) < 1e-3f;
    };
    requireSame(std::ranges::equal(quads, particles, fits), "a sprite is elsewhere");
}

}  // namespace

double measureSprites() {
    constexpr int side = particleSide;
    constexpr std::size_t spriteCount = 100'000;
    const Image image = particleImage();

    const auto window = owned(openSdlWindow(), SDL_DestroyWindow);
    const auto sdl = owned(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED), SDL_DestroyRenderer);
    SDL_GLContext sdlContext = SDL_GL_GetCurrentContext();
    const auto sdlTexture = owned(
        SDL_CreateTexture(sdl.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side), SDL_DestroyTexture);
    SDL_UpdateTexture(sdlTexture.get(), nullptr, image.pixels.data(), side * 4);
    SDL_SetTextureBlendMode(sdlTexture.get(), SDL_BLENDMODE_BLEND);
    std::vector<Particle> sdlParticles = scatterParticles(spriteCount);
    const auto sdlFrame = [&] {
        SDL_GL_MakeCurrent(window.get(), sdlContext);
        int failures = SDL_RenderClear(sdl.get());
        for (Particle& particle : sdlParticles) {
            particle.step();
            const SDL_FRect place{particle.position.x - side / 2.0f, particle.position.y - side / 2.0f, side, side};
            failures += SDL_RenderCopyExF(sdl.get(), sdlTexture.get(), nullptr, &place,
                                          static_cast<double>(glm::degrees(particle.angle)), nullptr, SDL_FLIP_NONE);
        }
        requireSame(failures + SDL_RenderFlush(sdl.get()) == 0, "SDL did not draw all");
    };

    // Our frame goes into the same window, from a context of its own.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    const auto ourContext = owned(SDL_GL_CreateContext(window.get()), SDL_GL_DeleteContext);
    Renderer renderer({.getProcAddress = SDL_GL_GetProcAddress});
    Swarm swarm(spriteCount);
    const auto ourFrame = [&] {
        SDL_GL_MakeCurrent(window.get(), ourContext.get());
        swarm.move();
        swarm.draw(renderer);
    };
    sdlFrame();
    ourFrame();
    requireSameQuads(swarm, sdlParticles);
    return compare({"A frame of 100,000 moving, turning sprites", "sprite", spriteCount}, {"SDL2", sdlFrame},
                   {"sprite3d", ourFrame});
}

}  // namespace s3d::bench
