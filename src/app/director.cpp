#include <sprite3d/app/director.h>

#include <chrono>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <sprite3d/scene/sprite.h>

#include "app/scene_stack.h"
#include "app/script_player.h"

namespace s3d {
namespace {

using Clock = std::chrono::steady_clock;

std::unique_ptr<detail::Surface> openSurface(const DirectorOptions& options, InputCollector& input) {
    detail::checkWindowSize(options.size);
    if (options.fixedStep && !(std::isfinite(*options.fixedStep) && *options.fixedStep > 0))
        throw std::invalid_argument("Director: a fixed step must be above 0");
#ifdef SPRITE3D_HAS_EGL
    if (options.headless) return detail::openHeadless(options);
#endif
    return detail::openWindow(options, input);
}

std::shared_ptr<Scene> notNull(std::shared_ptr<Scene> scene) {
    if (!scene) throw std::invalid_argument("Director: the scene is null");
    return scene;
}

/// Clears keys, buttons, touches and sticks from the input. Window events, the mouse's position and the list of
/// connected gamepads stay. The vectors keep their capacity.
void withholdControls(Input& input) {
    const auto clear = [](auto&... lists) { (lists.clear(), ...); };
    clear(input.keysDown, input.keysPressed, input.keysRepeated, input.keysReleased, input.text, input.buttonsDown,
          input.buttonsPressed, input.buttonsReleased, input.touches, input.taps);
    input.scroll = 0;
    input.drag.reset();
    input.pinch.reset();
    for (Gamepad& gamepad : input.gamepads) {
        clear(gamepad.buttonsDown, gamepad.buttonsPressed, gamepad.buttonsReleased);
        gamepad.leftStick = gamepad.rightStick = glm::vec2(0);
        gamepad.leftTrigger = gamepad.rightTrigger = 0;
    }
}

}  // namespace

struct Director::State {
    explicit State(const DirectorOptions& given)
        : options(given),
          collector(given.input),
          surface(openSurface(given, collector)),
          script(collector, *surface),
          lastScreen(screen()) {
        makeRenderer();
        if (options.headless && !options.fixedStep) options.fixedStep = 1.0 / 60;
        fadeOverlay->setAnchorPoint({0, 0});
    }

    [[nodiscard]] Screen screen() const { return {surface->framebufferSize(), surface->pixelRatio()}; }

    [[nodiscard]] Renderer& renderer() {
        if (!heldRenderer) throw Error(ErrorCode::Graphics, {}, "the context is lost");
        return *heldRenderer;
    }

    void makeRenderer() {
        heldRenderer.emplace(
            RendererOptions{.getProcAddress = [this](const char* name) { return surface->getProcAddress(name); }});
    }

    /// Returns true once after `quit`, so that the director can be run again.
    bool takeQuitRequest() { return std::exchange(quitting, false); }

    /// Returns false while the context is lost.
    bool recoverContext() {
        if (surface->contextLost()) {
            lastFrame.reset();
            return false;
        }
        contextRestored = surface->takeRestoredContext();
        if (contextRestored) {
            if (heldRenderer) heldRenderer->abandon();
            makeRenderer();
        }
        return true;
    }

    /// Gathers this frame's input, and returns the frame's time step in seconds.
    double takeInput() {
        constexpr double longestStep = 0.25;
        surface->pollEvents();
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - lastFrame.value_or(now);
        lastFrame = now;
        const double seconds = options.fixedStep.value_or(std::min(elapsed.count(), longestStep));

        script.advance(seconds);
        const Screen before = std::exchange(lastScreen, screen());
        if (lastScreen.pixelRatio > 0) collector.setPixelRatio(lastScreen.pixelRatio);
        input = collector.nextFrame(seconds);
        input.resized = before.size != lastScreen.size || before.pixelRatio != lastScreen.pixelRatio;
        return seconds;
    }

    void draw(Scene& scene) {
        surface->makeCurrent();
        if (options.headless) {
            // An empty viewport draws nothing, but the call lets the renderer go on with pending `prepare` work.
            if (renderer().preparing() > 0) renderer().render(*fadeScene, {.viewport = Viewport{}, .clear = false});
            return;
        }
        const Viewport whole{.size = surface->framebufferSize()};
        renderer().render(scene, {.viewport = whole, .pixelRatio = surface->pixelRatio()});
        if (const glm::vec4 color = scenes.fadeOverlay(); color.a > 0) {
            fadeOverlay->setContentSize(whole.size);
            fadeOverlay->setColor(color);
            fadeOverlay->setOpacity(color.a);
            renderer().render(*fadeScene, {.viewport = whole, .clear = false});
        }
        surface->present();
    }

    DirectorOptions options;
    InputCollector collector;
    std::unique_ptr<detail::Surface> surface;
    std::optional<Renderer> heldRenderer;  // Replaced in place after a lost context, so references stay valid.
    detail::ScriptPlayer script;
    detail::SceneStack scenes;
    std::shared_ptr<Scene> fadeScene = Scene::create();
    std::shared_ptr<Sprite> fadeOverlay = fadeScene->addLayer(Layer::Front)->addChild(Sprite::create(nullptr));
    Input input;
    Screen lastScreen;
    std::optional<Clock::time_point> lastFrame;
    bool paused = false;
    bool quitting = false;
    bool contextRestored = false;
};

Director::Director(const DirectorOptions& options) : state_(std::make_unique<State>(options)) {}

Director::~Director() {
    // Close the scenes first, because nodes may still use the director in their exit hooks.
    state_->scenes.clear();
    // The renderer is about to delete its objects, and must not delete another context's.
    state_->surface->makeCurrent();
}

void Director::run(std::shared_ptr<Scene> scene, const FrameCallback& onFrame) {
    replaceScene(std::move(scene));
    state_->lastFrame.reset();
    state_->surface->loop([&] {
        try {
            if (step(onFrame)) return true;
        } catch (...) {
            // Unwinding is about to destroy the caller's variables, to which the scenes may refer.
            state_->scenes.clear();
            throw;
        }
        state_->scenes.clear();
        return false;
    });
}

bool Director::step(const FrameCallback& onFrame) try {
    State& state = *state_;
    if (!state.recoverContext()) return !state.takeQuitRequest();
    const double seconds = state.takeInput();
    if (state.surface->takeClosed()) return false;
    state.scenes.advance(seconds);
    if (state.scenes.changing()) withholdControls(state.input);

    if (onFrame) onFrame(seconds);
    if (const std::shared_ptr<Scene> top = scene()) {
        if (!state.paused) top->update(seconds);
        state.draw(*top);
    }
    if (state.takeQuitRequest()) return false;
    return scene() || changingScene();
} catch (const Error& error) {
    // A context that is lost in the middle of a frame refuses every shader.
    if (error.code() == ErrorCode::Graphics && state_->surface->contextLost()) return true;
    throw;
}

void Director::quit() {
    state_->quitting = true;
}

void Director::setPaused(bool paused) {
    state_->paused = paused;
}

bool Director::paused() const {
    return state_->paused;
}

bool Director::waitForInput(double seconds) {
    constexpr double aDay = 86400;
    if (playing() || changingScene() || state_->quitting || state_->renderer().preparing() > 0) return true;
    state_->lastFrame.reset();
    return seconds > 0 && state_->surface->waitForEvents(std::min(seconds, aDay));
}

void Director::replaceScene(std::shared_ptr<Scene> scene, const Transition& transition) {
    state_->scenes.request({.removesTop = true, .added = notNull(std::move(scene)), .transition = transition});
}

void Director::pushScene(std::shared_ptr<Scene> scene, const Transition& transition) {
    state_->scenes.request({.added = notNull(std::move(scene)), .transition = transition});
}

void Director::popScene(const Transition& transition) {
    state_->scenes.request({.removesTop = true, .transition = transition});
}

std::shared_ptr<Scene> Director::scene() const {
    return state_->scenes.top();
}

bool Director::changingScene() const {
    return state_->scenes.changing();
}

const Input& Director::input() const {
    return state_->input;
}

InputCollector& Director::inputCollector() {
    return state_->collector;
}

void Director::play(const InputScript& script) {
    state_->script.add(script);
}

bool Director::playing() const {
    return state_->script.playing();
}

Screen Director::screen() const {
    return state_->screen();
}

void Director::setSize(glm::ivec2 size) {
    detail::checkWindowSize(size);
    state_->surface->setSize(size);
}

void Director::setTitle(const std::string& title) {
    state_->surface->setTitle(title);
}

bool Director::contextRestored() const {
    return state_->contextRestored;
}

Image Director::capture() {
    const std::shared_ptr<Scene> top = scene();
    if (!top) throw std::logic_error("Director::capture: there is no scene");
    Image image = renderer().capture(*top, {.size = state_->surface->framebufferSize(),
                                            .samples = state_->options.samples,
                                            .pixelRatio = state_->surface->pixelRatio()});
    const glm::vec4 fadeOverlay = state_->scenes.fadeOverlay();
    if (fadeOverlay.a == 0) return image;
    const glm::vec4 color(glm::clamp(glm::vec3(fadeOverlay), 0.0f, 1.0f) * 255.0f, 255);
    for (Pixel& pixel : image.pixels) pixel = glm::round(glm::mix(glm::vec4(pixel), color, fadeOverlay.a));
    return image;
}

Renderer& Director::renderer() {
    state_->surface->makeCurrent();
    return state_->renderer();
}

void* Director::getProcAddress(const char* name) const {
    state_->surface->makeCurrent();
    return state_->surface->getProcAddress(name);
}

}  // namespace s3d
