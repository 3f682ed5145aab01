// A guest in an SDL2 program, which owns the window, the context and the loop, and draws a backdrop of its own.
// A drag turns the model and a pinch scales it.
// Run it from the project's root: with no argument for a window, or with the name of a PNG to write.

#include <cstdio>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>

#include <sprite3d/input/input_collector.h>
#include <sprite3d/sprite3d.h>

namespace {

#define HOST_GL(function) reinterpret_cast<decltype(&(function))>(SDL_GL_GetProcAddress(#function))

/// Stands for the host's own drawing. It relies on its scissor test staying on.
void drawStripes(glm::ivec2 size) {
    HOST_GL(glViewport)(0, 0, size.x, size.y);
    for (int stripe = 0; stripe < 12; ++stripe) {
        const glm::vec3 color =
            glm::mix(glm::vec3(1, 0.8f, 0.55f), {0.3f, 0.3f, 0.6f}, static_cast<float>(stripe) / 11);
        HOST_GL(glScissor)(0, stripe * size.y / 12, size.x, size.y);
        HOST_GL(glClearColor)(color.r, color.g, color.b, 1);
        HOST_GL(glClear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
}

s3d::Image readScreen(glm::ivec2 size) {
    s3d::Image image = s3d::Image::filled(size, s3d::Pixel(0));
    for (int y = 0; y < size.y; ++y)
        HOST_GL(glReadPixels)(0, size.y - 1 - y, size.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    return image;
}

std::shared_ptr<s3d::Scene> makeScene() {
    s3d::Assets assets({.searchPaths = {"models"}});
    auto scene = s3d::Scene::create();
    scene->addChild(s3d::Light::createAmbient(glm::vec3(1), 0.5f));
    scene->addChild(s3d::Light::createDirectional({0.4f, -0.5f, -1}, glm::vec3(1), 0.7f));
    scene->camera().setLens({.fieldOfView = glm::radians(28.0f)});

    const auto hero = scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")));
    hero->setPosition({0, 0.12f, 0});
    hero->setName("hero");
    hero->setRotation3D({0, 0.5f, 0});
    hero->animator().play("walk");
    const auto tag = hero->attachNode("head")->addChild(s3d::BillBoard::create());
    tag->setPosition({0, 0.76f, 0});
    tag->addChild(s3d::Label::create(assets.font("ui.fnt"), "A guest"))->setScale(0.004f);
    return scene;
}

/// Passes on SDL's fingers. Returns false when the user quits.
bool takeEvents(s3d::InputCollector& events, glm::vec2 size) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const auto pixel = [&] { return glm::vec2(event.tfinger.x, 1 - event.tfinger.y) * size; };
        if (event.type == SDL_FINGERDOWN) events.touchDown(event.tfinger.fingerId, pixel());
        if (event.type == SDL_FINGERMOTION) events.touchMove(event.tfinger.fingerId, pixel());
        if (event.type == SDL_FINGERUP) events.touchUp(event.tfinger.fingerId);
        if (event.type == SDL_APP_WILLENTERBACKGROUND) events.cancelTouches();
        if (event.type == SDL_QUIT) return false;
    }
    return true;
}

void handle(s3d::Node& hero, const s3d::Input& input) {
    if (input.drag) hero.setRotationY(hero.rotation3D().y + 0.01f * input.drag->motion.x);
    if (input.pinch) hero.setScale(glm::clamp(hero.scale() * input.pinch->scale, 0.3f, 3.0f));
}

void runLoop(SDL_Window* window, const char* picture) {
    HOST_GL(glEnable)(GL_SCISSOR_TEST);
    s3d::Renderer renderer({.getProcAddress = SDL_GL_GetProcAddress, .restoresState = true});
    const auto scene = makeScene();
    const auto hero = scene->findByName("hero");
    s3d::InputCollector events;

    glm::ivec2 size(0);
    for (Uint64 last = SDL_GetTicks64(); takeEvents(events, size); SDL_GL_SwapWindow(window)) {
        SDL_GL_GetDrawableSize(window, &size.x, &size.y);
        drawStripes(size);

        const Uint64 now = SDL_GetTicks64();
        const double seconds = static_cast<double>(now - last) / 1000;
        last = now;
        handle(*hero, events.nextFrame(seconds));
        scene->update(seconds);
        renderer.render(*scene, {.clear = false});

        if (picture != nullptr) return s3d::savePng(readScreen(size), picture);
    }
}

}  // namespace

int main(int argc, char** argv) try {
#ifdef __linux__
    if (argc > 1) SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
#endif
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "1");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window* window = SDL_CreateWindow("Guest", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    SDL_GLContext context = window == nullptr ? nullptr : SDL_GL_CreateContext(window);
    if (context == nullptr) throw std::runtime_error(SDL_GetError());
    SDL_GL_SetSwapInterval(1);

    runLoop(window, argc > 1 ? argv[1] : nullptr);
    SDL_GL_DeleteContext(context);
    SDL_Quit();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
