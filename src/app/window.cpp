#include <utility>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "app/glfw_gamepads.h"
#include "app/surface.h"
#include "core/text.h"

namespace s3d::detail {
namespace {

Error windowError() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return {ErrorCode::Graphics,
            {},
            fmt::format("cannot open a window: {}", reason == nullptr ? "no reason given" : reason)};
}

/// GLFW is never terminated: all windows of a process share it, a host's too.
GLFWwindow* createWindow(const DirectorOptions& options) {
    // In a macOS bundle GLFW would otherwise change the working directory, and with it the meaning of relative paths.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) throw windowError();
    const bool es = options.api == GraphicsApi::OpenGLES30;
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 3);
    if (!es) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS requires a forward-compatible context.
    }
    glfwWindowHint(GLFW_SAMPLES, options.samples > 1 ? options.samples : 0);
    glfwWindowHint(GLFW_VISIBLE, options.headless ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.headless ? GLFW_FALSE : GLFW_TRUE);
    releaseHeadlessContext();
    GLFWwindow* window = glfwCreateWindow(options.size.x, options.size.y, options.title.c_str(), nullptr, nullptr);
    if (window == nullptr) throw windowError();
    return window;
}

class Window final : public Surface {
public:
    Window(const DirectorOptions& options, InputCollector& input)
        : window_(createWindow(options)),
          input_(&input),
          gamepads_(input),
          hidden_(options.headless),
          headlessSize_(options.size) {
        glfwMakeContextCurrent(window_);
        glfwSwapInterval(1);
        // A headless director takes its input from scripts alone, wherever the real mouse is.
        if (hidden_) return;
        listen();
        glm::dvec2 cursor(0);
        glfwGetCursorPos(window_, &cursor.x, &cursor.y);
        input.placeMouse(toPixel(cursor));
    }

    ~Window() override { glfwDestroyWindow(window_); }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    void makeCurrent() override {
        if (glfwGetCurrentContext() == window_) return;
        releaseHeadlessContext();
        glfwMakeContextCurrent(window_);
    }

    [[nodiscard]] void* getProcAddress(const char* name) const override {
        return reinterpret_cast<void*>(glfwGetProcAddress(name));
    }

    [[nodiscard]] float pixelRatio() const override {
        if (hidden_) return 1;
        glm::vec2 scale(1);
        glfwGetWindowContentScale(window_, &scale.x, &scale.y);
        return scale.x;
    }

    [[nodiscard]] glm::ivec2 framebufferSize() const override {
        if (hidden_) return headlessSize_;
        glm::ivec2 size(0);
        glfwGetFramebufferSize(window_, &size.x, &size.y);
        return size;
    }

    void setSize(glm::ivec2 size) override {
        headlessSize_ = size;
        if (hidden_) return;
        // Where the system does not scale windows itself, window sizes are in pixels, so apply the pixel ratio here.
        glm::ivec2 units(0);
        glfwGetWindowSize(window_, &units.x, &units.y);
        const float scale = units == framebufferSize() ? pixelRatio() : 1;
        const glm::ivec2 scaled = glm::round(glm::vec2(size) * scale);
        glfwSetWindowSize(window_, scaled.x, scaled.y);
    }

    void pollEvents() override {
        // A minimised window has no vertical sync to wait for.
        if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE) glfwWaitEventsTimeout(0.1);
        glfwPollEvents();
        if (!hidden_) pollGamepads();
        hasEvents_ = false;
    }

    bool waitForEvents(double seconds) override {
        if (!hasEvents_ && !hidden_) glfwWaitEventsTimeout(seconds);
        if (!hidden_) pollGamepads();
        return hasEvents_;
    }

    void present() override { glfwSwapBuffers(window_); }
    void setTitle(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }

private:
    /// The Window for which a GLFW callback was called. Also notes the event, so that `waitForEvents` reports it.
    static Window& noteEvent(GLFWwindow* window) {
        Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
        self.hasEvents_ = true;
        return self;
    }

    /// GLFW has no events for gamepads.
    void pollGamepads() {
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
            GLFWgamepadstate state{};
            const bool isGamepad = glfwGetGamepadState(joystick, &state) == GLFW_TRUE;
            if (gamepads_.update(joystick, isGamepad ? &state : nullptr, glfwGetGamepadName(joystick)))
                hasEvents_ = true;
        }
    }

    void listen() {
        glfwSetWindowUserPointer(window_, this);
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int /*scancode*/, int action, int /*modifiers*/) {
            const std::optional key = toKey(code);
            if (key && action == GLFW_REPEAT) noteEvent(window).input_->repeatKey(*key);
            if (key) noteEvent(window).input_->setKey(*key, action != GLFW_RELEASE);
        });
        glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned codePoint) {
            std::string text;
            appendUtf8(text, codePoint);
            noteEvent(window).input_->typeText(text);
        });
        glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int code, int action, int /*modifiers*/) {
            if (const std::optional button = toButton(code))
                noteEvent(window).input_->setButton(*button, action == GLFW_PRESS);
        });
        glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
            noteEvent(window).input_->moveMouse(noteEvent(window).toPixel({x, y}));
        });
        glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*sideways*/, double notches) {
            noteEvent(window).input_->addScroll(static_cast<float>(notches));
        });
        glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
            for (const char* path : std::span(paths, static_cast<std::size_t>(count)))
                noteEvent(window).input_->dropFile(path);
        });
        glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { noteEvent(window).close(); });
        glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { noteEvent(window); });
        glfwSetFramebufferSizeCallback(window_,
                                       [](GLFWwindow* window, int /*width*/, int /*height*/) { noteEvent(window); });
    }

    [[nodiscard]] glm::vec2 toPixel(glm::dvec2 cursor) const {
        glm::ivec2 units(0);
        glfwGetWindowSize(window_, &units.x, &units.y);
        const glm::vec2 fraction = glm::vec2(cursor) / glm::vec2(glm::max(units, 1));
        return glm::vec2(fraction.x, 1 - fraction.y) * glm::vec2(framebufferSize());
    }

    GLFWwindow* window_;
    InputCollector* input_;
    GlfwGamepads gamepads_;
    bool hidden_;
    // A hidden window only lends its context, so the size of its captures must not depend on the monitor.
    glm::ivec2 headlessSize_;
    bool hasEvents_ = false;  // True if an event has arrived since the last frame.
};

}  // namespace

void releaseWindowContext() {
    if (glfwGetCurrentContext() != nullptr) glfwMakeContextCurrent(nullptr);
}

#ifndef SPRITE3D_HAS_EGL
void releaseHeadlessContext() {}
#endif

std::unique_ptr<Surface> openWindow(const DirectorOptions& options, InputCollector& input) {
    return std::make_unique<Window>(options, input);
}

}  // namespace s3d::detail
