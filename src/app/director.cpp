#include <sprite3d/app/director.h>

#include <chrono>
#include <stdexcept>
#include <utility>

#include "app/surface.h"

namespace s3d {
namespace {

std::unique_ptr<detail::Surface> openSurface(const DirectorOptions& options) {
#ifdef SPRITE3D_HAS_EGL
    if (options.headless) return detail::openHeadless(options);
#endif
    return detail::openWindow(options);
}

}  // namespace

struct Director::State {
    explicit State(const DirectorOptions& options)
        : surface(openSurface(options)),
          renderer({.getProcAddress = [this](const char* name) { return surface->getProcAddress(name); }}),
          headless(options.headless) {}

    std::unique_ptr<detail::Surface> surface;
    Renderer renderer;
    Input input;
    bool headless;
    bool quitting = false;
};

Director::Director(const DirectorOptions& options) : state_(std::make_unique<State>(options)) {}

Director::~Director() {
    // The renderer is about to delete its objects, and must not delete another context's.
    state_->surface->makeCurrent();
}

Renderer& Director::renderer() {
    state_->surface->makeCurrent();
    return state_->renderer;
}

void* Director::getProcAddress(const char* name) const {
    state_->surface->makeCurrent();
    return state_->surface->getProcAddress(name);
}

void Director::run(const std::shared_ptr<Scene>& scene, const std::function<void(double)>& onFrame) {
    using Clock = std::chrono::steady_clock;
    constexpr double longestStep = 0.25;
    constexpr double headlessStep = 1.0 / 60;
    if (!scene) throw std::invalid_argument("Director::run: the scene is null");

    state_->quitting = false;
    Clock::time_point last = Clock::now();
    while (!state_->quitting && state_->surface->pollInput(state_->input)) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(last, now);
        const double seconds = state_->headless ? headlessStep : std::min(elapsed.count(), longestStep);
        if (onFrame) onFrame(seconds);
        scene->update(seconds);
        if (state_->headless) continue;
        renderer().render(*scene, {.viewport = Viewport{.size = framebufferSize()}, .pixelRatio = screen().pixelRatio});
        state_->surface->present();
    }
}

void Director::quit() {
    state_->quitting = true;
}

const Input& Director::input() const {
    return state_->input;
}

glm::ivec2 Director::framebufferSize() const {
    return state_->surface->framebufferSize();
}

Screen Director::screen() const {
    return {framebufferSize(), state_->surface->pixelRatio()};
}

void Director::setTitle(const std::string& title) {
    state_->surface->setTitle(title);
}

}  // namespace s3d
