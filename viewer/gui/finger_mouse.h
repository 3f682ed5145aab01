#pragma once

#include <sprite3d/app/input.h>

namespace s3d::viewer {

/// Lets one finger act as the mouse: a tap clicks, and a drag holds the left button, or scrolls the list that it runs
/// along. It takes one step in each frame, since ImGui must see the mouse over an item before a button goes down.
class FingerMouse {
public:
    /// Returns the input with the finger added as mouse events. Call it before ImGui's frame begins.
    [[nodiscard]] const Input& translate(const Input& input, float pixelRatio);
    /// True until all steps of the last gesture are taken.
    [[nodiscard]] bool busy() const { return stage_ != Stage::Idle; }

private:
    enum class Stage { Idle, Hovering, Holding, Scrolling };

    void track(const Input& input);
    void decide();
    void hold();
    void scroll(float pixelRatio);

    Input result_;
    Stage stage_ = Stage::Idle;
    Touch finger_;
    bool tapped_ = false;
    bool ownsMouse_ = false;  // True from a touch until the real mouse moves.
    glm::vec2 pointer_{0};    // The emulated mouse position, which follows the finger a step behind.
};

}  // namespace s3d::viewer
