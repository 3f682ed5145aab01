#include <utility>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "app/surface.h"

namespace s3d::detail {
namespace {

std::optional<Key> toKey(int code) {
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return static_cast<Key>(static_cast<int>(Key::A) + code - GLFW_KEY_A);
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9)
        return static_cast<Key>(static_cast<int>(Key::Digit0) + code - GLFW_KEY_0);
    switch (code) {
        case GLFW_KEY_SPACE: return Key::Space;
        case GLFW_KEY_ENTER: return Key::Enter;
        case GLFW_KEY_ESCAPE: return Key::Escape;
        case GLFW_KEY_TAB: return Key::Tab;
        case GLFW_KEY_BACKSPACE: return Key::Backspace;
        case GLFW_KEY_LEFT: return Key::Left;
        case GLFW_KEY_RIGHT: return Key::Right;
        case GLFW_KEY_UP: return Key::Up;
        case GLFW_KEY_DOWN: return Key::Down;
        case GLFW_KEY_COMMA: return Key::Comma;
        case GLFW_KEY_PERIOD: return Key::Period;
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return Key::Shift;
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL: return Key::Control;
        case GLFW_KEY_LEFT_ALT:
        case GLFW_KEY_RIGHT_ALT: return Key::Alt;
        default: return std::nullopt;
    }
}

Error windowError() {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return {ErrorCode::Graphics,
            {},
            fmt::format("cannot open a window: {}", reason == nullptr ? "no reason given" : reason)};
}

/// GLFW is never terminated: all windows of a process share it, a host's too.
GLFWwindow* createWindow(const DirectorOptions& options) {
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
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(options.size.x, options.size.y, options.title.c_str(), nullptr, nullptr);
    if (window == nullptr) throw windowError();
    return window;
}

class Window final : public Surface {
public:
    explicit Window(const DirectorOptions& options) : window_(createWindow(options)) {
        glfwSetWindowUserPointer(window_, this);
        glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int /*scancode*/, int action, int /*modifiers*/) {
            if (const std::optional key = toKey(code)) of(window).takeKey(*key, action);
        });
        glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*sideways*/, double notches) {
            of(window).pending_.scroll += static_cast<float>(notches);
        });
        glfwMakeContextCurrent(window_);
        glfwSwapInterval(1);
        pending_.mousePosition = mousePosition();
    }

    ~Window() override { glfwDestroyWindow(window_); }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    void makeCurrent() override {
        if (glfwGetCurrentContext() != window_) glfwMakeContextCurrent(window_);
    }

    [[nodiscard]] void* getProcAddress(const char* name) const override {
        return reinterpret_cast<void*>(glfwGetProcAddress(name));
    }

    [[nodiscard]] float pixelRatio() const override {
        glm::vec2 scale(1);
        glfwGetWindowContentScale(window_, &scale.x, &scale.y);
        return scale.x;
    }

    [[nodiscard]] glm::ivec2 framebufferSize() const override {
        glm::ivec2 size(0);
        glfwGetFramebufferSize(window_, &size.x, &size.y);
        return size;
    }

    bool pollInput(Input& input) override {
        // A minimised window has no vertical sync to wait for.
        if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE) glfwWaitEventsTimeout(0.1);
        glfwPollEvents();
        pending_.buttonsDown.clear();
        for (const auto& [code, button] : {std::pair(GLFW_MOUSE_BUTTON_LEFT, MouseButton::Left),
                                           std::pair(GLFW_MOUSE_BUTTON_RIGHT, MouseButton::Right),
                                           std::pair(GLFW_MOUSE_BUTTON_MIDDLE, MouseButton::Middle)}) {
            if (glfwGetMouseButton(window_, code) == GLFW_PRESS) pending_.buttonsDown.push_back(button);
        }
        const glm::vec2 position = mousePosition();
        pending_.mouseMotion = position - std::exchange(pending_.mousePosition, position);
        input = pending_;
        pending_.keysPressed.clear();
        pending_.scroll = 0;

        const bool closed = glfwWindowShouldClose(window_) == GLFW_TRUE;
        glfwSetWindowShouldClose(window_, GLFW_FALSE);
        return !closed;
    }

    void present() override { glfwSwapBuffers(window_); }
    void setTitle(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }

private:
    static Window& of(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

    void takeKey(Key key, int action) {
        std::erase(pending_.keysDown, key);
        if (action == GLFW_RELEASE) return;
        pending_.keysDown.push_back(key);
        pending_.keysPressed.push_back(key);
    }

    [[nodiscard]] glm::vec2 mousePosition() const {
        glm::dvec2 cursor(0);
        glm::ivec2 units(0);
        glfwGetCursorPos(window_, &cursor.x, &cursor.y);
        glfwGetWindowSize(window_, &units.x, &units.y);
        const glm::vec2 fraction = glm::vec2(cursor) / glm::vec2(glm::max(units, 1));
        return glm::vec2(fraction.x, 1 - fraction.y) * glm::vec2(framebufferSize());
    }

    GLFWwindow* window_;
    Input pending_;
};

}  // namespace

std::unique_ptr<Surface> openWindow(const DirectorOptions& options) {
    return std::make_unique<Window>(options);
}

}  // namespace s3d::detail
