#include "app/glfw_gamepads.h"

namespace s3d::detail {
namespace {

/// Indexed by GLFW's button numbers.
constexpr std::array glfwGamepadButtons{
    GamepadButton::South,        GamepadButton::East,          GamepadButton::West,       GamepadButton::North,
    GamepadButton::LeftShoulder, GamepadButton::RightShoulder, GamepadButton::Back,       GamepadButton::Start,
    GamepadButton::Guide,        GamepadButton::LeftStick,     GamepadButton::RightStick, GamepadButton::Up,
    GamepadButton::Right,        GamepadButton::Down,          GamepadButton::Left};
static_assert(glfwGamepadButtons.size() == GLFW_GAMEPAD_BUTTON_LAST + 1);
static_assert(GLFW_JOYSTICK_LAST < InputCollector::maxGamepads, "every joystick finds a slot");

constexpr GLFWgamepadstate gamepadAtRest{{}, {0, 0, 0, 0, -1, -1}};

/// GLFW has the axes in the same order, with Y down and with triggers from −1.
float fromGlfwAxis(GamepadAxis axis, float value) {
    if (axis == GamepadAxis::LeftY || axis == GamepadAxis::RightY) return -value;
    return axis == GamepadAxis::LeftTrigger || axis == GamepadAxis::RightTrigger ? (value + 1) / 2 : value;
}

}  // namespace

bool GlfwGamepads::update(int joystick, const GLFWgamepadstate* state, const char* name) {
    const auto playerAt = [this](std::optional<int> wanted) {
        const auto joystickOf = [](const std::optional<Slot>& slot) {
            return slot ? std::optional(slot->joystick) : std::nullopt;
        };
        return static_cast<std::size_t>(std::ranges::find(slots_, wanted, joystickOf) - slots_.begin());
    };
    const bool isConnected = playerAt(joystick) < slots_.size();
    if (state == nullptr && !isConnected) return false;
    const std::size_t player = playerAt(isConnected ? std::optional(joystick) : std::nullopt);
    if (state == nullptr) {
        input_->disconnectGamepad(player);
        slots_[player].reset();
        return true;
    }
    if (!isConnected) input_->connectGamepad(player, name == nullptr ? "" : name);

    const GLFWgamepadstate before = slots_[player].value_or(Slot{joystick, gamepadAtRest}).state;
    slots_[player] = Slot{joystick, *state};
    bool changed = !isConnected;
    for (std::size_t i = 0; i < glfwGamepadButtons.size(); ++i) {
        if (state->buttons[i] == before.buttons[i]) continue;
        input_->setButton(glfwGamepadButtons[i], state->buttons[i] == GLFW_PRESS, player);
        changed = true;
    }
    for (std::size_t i = 0; i < std::size(state->axes); ++i) {
        if (state->axes[i] == before.axes[i]) continue;
        const auto axis = static_cast<GamepadAxis>(i);
        input_->moveAxis(axis, fromGlfwAxis(axis, state->axes[i]), player);
        changed = true;
    }
    return changed;
}

}  // namespace s3d::detail
