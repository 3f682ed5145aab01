#include <memory>
#include <random>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <sprite3d/sprite3d.h>

#include "benchmarks.h"
#include "comparison.h"

namespace s3d::bench {
namespace {

constexpr std::size_t spriteCount = 100'000;
constexpr glm::ivec2 screen{1280, 720};
constexpr int side = 16;

/// The game's own work, which both sides do.
struct Particle {
    glm::vec2 position;
    glm::vec2 velocity;
    float angle;

    void step() {
        position += velocity;
        angle += angle < 6 ? 0.02f : -6;
        if (position.x < 0 || position.x > screen.x) velocity.x = -velocity.x;
        if (position.y < 0 || position.y > screen.y) velocity.y = -velocity.y;
    }
};

std::vector<Particle> scatterParticles() {
    std::minstd_rand chance;  // Unseeded: both sides must get the same particles.
    const auto upTo = [&chance](float most) { return std::uniform_real_distribution<float>(0, most)(chance); };
    std::vector<Particle> particles(spriteCount);
    for (Particle& particle : particles) {
        particle = {{upTo(screen.x), upTo(screen.y)}, {upTo(4) - 2, upTo(4) - 2}, upTo(6)};
    }
    return particles;
}

template <typename Object>
auto owned(Object* object, void (*destroy)(Object*)) {
    if (object == nullptr) throw std::runtime_error(std::string("SDL: ") + SDL_GetError());
    return std::unique_ptr<Object, void (*)(Object*)>(object, destroy);
}

SDL_Window* openSdlWindow() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    return SDL_CreateWindow("", 0, 0, screen.x, screen.y, SDL_WINDOW_OPENGL);
}

}  // namespace

double measureSprites() {
    const Image image = Image::filled({side, side}, {255, 200, 0, 200});

    const auto window = owned(openSdlWindow(), SDL_DestroyWindow);
    const auto sdl = owned(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED), SDL_DestroyRenderer);
    SDL_GLContext sdlContext = SDL_GL_GetCurrentContext();
    const auto sdlTexture = owned(
        SDL_CreateTexture(sdl.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side), SDL_DestroyTexture);
    SDL_UpdateTexture(sdlTexture.get(), nullptr, image.pixels.data(), side * 4);
    SDL_SetTextureBlendMode(sdlTexture.get(), SDL_BLENDMODE_BLEND);
    std::vector<Particle> sdlParticles = scatterParticles();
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
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr layer = scene->addLayer(Layer::Front);
    const std::shared_ptr texture = Texture::create(image);
    std::vector<Sprite*> sprites(spriteCount);
    for (Sprite*& sprite : sprites) sprite = layer->addChild(Sprite::create(texture)).get();
    std::vector<Particle> particles = scatterParticles();
    const auto ourFrame = [&] {
        SDL_GL_MakeCurrent(window.get(), ourContext.get());
        for (std::size_t i = 0; i < spriteCount; ++i) {
            particles[i].step();
            sprites[i]->setPosition(particles[i].position.x, particles[i].position.y);
            sprites[i]->setRotation(particles[i].angle);
        }
        scene->update(1.0 / 60);
        renderer.render(*scene, {.viewport = Viewport{.size = screen}});
        requireSame(renderer.stats().triangles == 2 * spriteCount, "not all sprites were drawn");
    };
    return compare({"A frame of 100,000 moving, turning sprites", "sprite", spriteCount}, {"SDL2", sdlFrame},
                   {"sprite3d", ourFrame});
}

}  // namespace s3d::bench
