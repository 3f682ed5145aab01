#pragma once

#include <utility>

#include <sprite3d/app/input.h>

namespace s3d::detail {

/// Gathers the events of a window and of scripts into the next frame's `Input`.
class InputCollector {
public:
    void key(Key key, bool down) { change(key, down, next_.keysDown, next_.keysPressed, next_.keysReleased); }
    void repeat(Key key) { next_.keysRepeated.push_back(key); }
    void type(std::string_view text) { next_.text += text; }
    void button(MouseButton button, bool down) {
        change(button, down, next_.buttonsDown, next_.buttonsPressed, next_.buttonsReleased);
    }
    /// Where the mouse starts, which is no motion.
    void placeMouse(glm::vec2 pixel) { next_.mousePosition = pixel; }
    void moveMouse(glm::vec2 pixel) { next_.mouseMotion += pixel - std::exchange(next_.mousePosition, pixel); }
    void scroll(float notches) { next_.scroll += notches; }
    void drop(std::string file) { next_.droppedFiles.push_back(std::move(file)); }
    void close() { closed_ = true; }

    /// Reuses the memory of `input`.
    void handOver(Input& input) {
        input = next_;
        forgetEvents(next_);
        next_.droppedFiles.clear();
        next_.mouseMotion = glm::vec2(0);
    }
    /// True once after `close`.
    bool takeClosed() { return std::exchange(closed_, false); }

    /// Leaves only what the window does, and where the mouse is.
    static void withhold(Input& input) {
        forgetEvents(input);
        input.keysDown.clear();
        input.buttonsDown.clear();
    }

private:
    template <typename Code>
    static void change(Code code, bool down, std::vector<Code>& held, std::vector<Code>& pressed,
                       std::vector<Code>& released) {
        const bool wasDown = std::erase(held, code) > 0;
        if (down) held.push_back(code);
        if (down != wasDown) (down ? pressed : released).push_back(code);
    }

    static void forgetEvents(Input& input) {
        input.keysPressed.clear();
        input.keysRepeated.clear();
        input.keysReleased.clear();
        input.text.clear();
        input.buttonsPressed.clear();
        input.buttonsReleased.clear();
        input.scroll = 0;
    }

    Input next_;
    bool closed_ = false;
};

}  // namespace s3d::detail
