#include <utility>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "app/gamepad_seats.h"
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
    // Or, in a macOS bundle, relative paths would change their meaning.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) throw windowError();
    const bool es = options.api == GraphicsApi::OpenGLES30;
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 0 : 3);
    if (!es) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);  // macOS insists on it.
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
        // Where the system does not scale windows, it counts them in pixels.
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
        stirred_ = false;
    }

    bool waitForEvents(double seconds) override {
        if (!stirred_ && !hidden_) glfwWaitEventsTimeout(seconds);
        if (!hidden_) pollGamepads();
        return stirred_;
    }

    void present() override { glfwSwapBuffers(window_); }
    void setTitle(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }

private:
    /// For a callback, each of which is reason for a frame.
    static Window& of(GLFWwindow* window) {
        Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
        self.stirred_ = true;
        return self;
    }

    /// GLFW has no events for gamepads.
    void pollGamepads() {
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
            GLFWgamepadstate state{};
            const bool isGamepad = glfwGetGamepadState(joystick, &state) == GLFW_TRUE;
            if (gamepads_.update(joystick, isGamepad ? &state : nullptr, glfwGetGamepadName(joystick))) stirred_ = true;
        }
    }

    void listen() {
        glfwSetWindowUserPointer(window_, this);
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int /*scancode*/, int action, int /*modifiers*/) {
            const std::optional key = toKey(code);
            if (key && action == GLFW_REPEAT) of(window).input_->repeatKey(*key);
            if (key) of(window).input_->key(*key, action != GLFW_RELEASE);
        });
        glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned codePoint) {
            std::string text;
            appendUtf8(text, codePoint);
            of(window).input_->type(text);
        });
        glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int code, int action, int /*modifiers*/) {
            if (const std::optional button = toButton(code)) of(window).input_->button(*button, action == GLFW_PRESS);
        });
        glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
            of(window).input_->moveMouse(of(window).toPixel({x, y}));
        });
        glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*sideways*/, double notches) {
            of(window).input_->scroll(static_cast<float>(notches));
        });
        glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
            for (const char* path : std::span(paths, static_cast<std::size_t>(count))) of(window).input_->drop(path);
        });
        glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { of(window).close(); });
        glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { of(window); });
        glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int /*width*/, int /*height*/) { of(window); });
    }

    [[nodiscard]] glm::vec2 toPixel(glm::dvec2 cursor) const {
        glm::ivec2 units(0);
        glfwGetWindowSize(window_, &units.x, &units.y);
        const glm::vec2 fraction = glm::vec2(cursor) / glm::vec2(glm::max(units, 1));
        return glm::vec2(fraction.x, 1 - fraction.y) * glm::vec2(framebufferSize());
    }

    GLFWwindow* window_;
    InputCollector* input_;
    GamepadSeats gamepads_;
    bool hidden_;
    glm::ivec2 headlessSize_;  // A hidden window only lends its context, so the monitor must not change its captures.
    bool stirred_ = false;     // Since the last frame.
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
