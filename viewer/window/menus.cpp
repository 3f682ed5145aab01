// The window's menu bar, its keys and the list of them.

#include "window/commands.h"
#include "window/viewer_window.h"

namespace s3d::viewer {
bool ViewerWindow::offers(const Command& command) const {
    return !command.quits || shell_->canQuit();
}

void ViewerWindow::showMenus() {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const char* menu : {"File", "View", "Show", "Clip", "Help"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        for (const Command& command : commands()) {
            if (command.menu == std::string_view(menu) && offers(command) &&
                ImGui::MenuItem(command.label, command.keyName))
                command.run(*this);
        }
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
}

void ViewerWindow::showHelp() {
    if (!showsHelp_) return;
    const ImVec2 whole = ImGui::GetIO().DisplaySize;
    Gui::centerNextWindow();
    ImGui::SetNextWindowSizeConstraints({0, 0}, whole);
    ImGui::Begin("Keys and mouse", &showsHelp_, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse);
    const auto all = controls(shell_->canQuit());
    const std::size_t columns = whole.x < narrowWidth ? 1 : 2;
    const std::size_t rows = (all.size() + columns - 1) / columns;
    if (ImGui::BeginTable("keys", 2 * static_cast<int>(columns), ImGuiTableFlags_SizingFixedFit)) {
        for (std::size_t cell = 0; cell < columns * rows; ++cell) {
            const std::size_t index = cell / columns + cell % columns * rows;
            if (index >= all.size()) continue;
            ImGui::TableNextColumn();
            ImGui::TextColored(toImGui(palette::accent), "%s ", all[index].first.c_str());
            ImGui::TableNextColumn();
            ImGui::Text("%s     ", all[index].second.c_str());
        }
        ImGui::EndTable();
    }
    ImGui::End();
}

void ViewerWindow::takeKeys(const Input& input) {
    if (input.wasPressed(Key::Escape)) {
        showsHelp_ = false;
        gui_.closeEnlarged();
        flying_ = false;
        workspace_.error.clear();
        workspace_.notice.clear();
    }
    if (!takesCommands()) return;
    for (const Command& command : commands()) {
        if (!offers(command)) continue;
        if (flying_ && std::ranges::count(flyingKeys, command.key, &FlyingKey::key) > 0) continue;
        const auto times = std::ranges::count(input.keysPressed, command.key) +
                           (command.repeats && input.wasRepeated(command.key) ? 1 : 0);
        for (int i = 0; i < times; ++i) command.run(*this);
    }
}

}  // namespace s3d::viewer
