#include "gui/finger_mouse.h"

#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

namespace s3d::viewer {
namespace {

/// The innermost window under the mouse that can scroll, or null.
ImGuiWindow* scrollableUnderMouse() {
    ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
    while (window != nullptr && window->ScrollMax.y <= 0)
        window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
    return window;
}

}  // namespace

const Input& FingerMouse::translate(const Input& input, float pixelRatio) {
    result_ = input;
    const Stage stage = stage_;
    if (input.mouseMotion != glm::vec2(0) || !input.buttonsPressed.empty()) ownsMouse_ = false;
    track(input);
    if (stage == Stage::Hovering) decide();
    if (stage == Stage::Holding) hold();
    if (stage == Stage::Scrolling) scroll(pixelRatio);

    // A finger that has lifted must leave no tooltip behind.
    constexpr glm::vec2 away(-10'000);
    if (stage != Stage::Idle || busy()) {
        result_.mousePosition = stage == Stage::Scrolling ? finger_.start : pointer_;
    } else if (ownsMouse_) {
        result_.mousePosition = away;
    }
    return result_;
}

void FingerMouse::track(const Input& input) {
    if (!busy()) {
        if (input.touches.size() != 1 || !input.touches[0].began) return;
        finger_ = input.touches[0];
        pointer_ = finger_.start;
        stage_ = Stage::Hovering;
        ownsMouse_ = true;
        tapped_ = !input.taps.empty();
        return;
    }
    const auto same = std::ranges::find(input.touches, finger_.id, &Touch::id);
    if (finger_.ended || same == input.touches.end()) return;
    finger_ = *same;
    tapped_ = finger_.ended && !input.taps.empty();
    // A second finger makes the gesture a pinch.
    if (input.touches.size() > 1) finger_.ended = finger_.cancelled = true;
}

void FingerMouse::decide() {
    const glm::vec2 way = glm::abs(finger_.position - finger_.start);
    if (finger_.cancelled || (finger_.ended && !finger_.dragging && !tapped_)) {
        stage_ = Stage::Idle;
    } else if (finger_.dragging && way.y > way.x && scrollableUnderMouse() != nullptr) {
        stage_ = Stage::Scrolling;
    } else if (finger_.dragging || tapped_) {
        stage_ = Stage::Holding;
        result_.buttonsPressed.push_back(MouseButton::Left);
        result_.buttonsDown.push_back(MouseButton::Left);
    }
}

void FingerMouse::hold() {
    const glm::vec2 target = finger_.dragging ? finger_.position : pointer_;
    const bool lifts = finger_.ended && target == pointer_;
    result_.mouseMotion = target - pointer_;
    pointer_ = target;
    (lifts ? result_.buttonsReleased : result_.buttonsDown).push_back(MouseButton::Left);
    if (lifts) stage_ = Stage::Idle;
}

void FingerMouse::scroll(float pixelRatio) {
    const float upwards = finger_.position.y - pointer_.y;
    pointer_ = finger_.position;
    if (ImGuiWindow* window = scrollableUnderMouse())
        ImGui::SetScrollY(window, std::max(window->Scroll.y + upwards / pixelRatio, 0.0f));
    if (finger_.ended) stage_ = Stage::Idle;
}

}  // namespace s3d::viewer
