// The window's menu bar and its dialogs.

#include "files/saving.h"
#include "paths.h"
#include "window/commands.h"
#include "window/viewer_window.h"

namespace s3d::viewer {
namespace {

void centerNextWindow() {
    const ImVec2 whole = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({whole.x / 2, whole.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
}

}  // namespace

void ViewerWindow::showMenus() {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const char* menu : {"File", "View", "Show", "Clip", "Help"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        for (const Command& command : commands()) {
            if (command.menu == std::string_view(menu) && ImGui::MenuItem(command.label, command.keyName))
                command.run(*this);
        }
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
}

void ViewerWindow::showHelp() {
    if (!showsHelp_) return;
    centerNextWindow();
    ImGui::Begin("Keys and mouse", &showsHelp_, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse);
    const auto all = controls();
    const std::size_t rows = (all.size() + 1) / 2;
    if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
        for (std::size_t cell = 0; cell < 2 * rows; ++cell) {
            const std::size_t index = cell / 2 + cell % 2 * rows;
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

void ViewerWindow::showOpenDialog() {
    if (openDialog_ && !ImGui::IsPopupOpen("Open")) ImGui::OpenPopup("Open");
    centerNextWindow();
    ImGui::SetNextWindowSize({std::min(640.0f, ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal("Open", nullptr, ImGuiWindowFlags_NoResize)) return;
    if (openDialog_ && !openDialog_->show(gui_)) {
        if (!openDialog_->chosen().empty()) desk_.open(openDialog_->chosen());
        openDialog_.reset();
    }
    if (!openDialog_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ViewerWindow::showExportDialog() {
    if (exportPath_ && !ImGui::IsPopupOpen("Export")) ImGui::OpenPopup("Export");
    centerNextWindow();
    ImGui::SetNextWindowSize({std::min(520.0f, ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal("Export", nullptr, ImGuiWindowFlags_NoResize)) return;
    if (exportPath_) {
        std::string& path = *exportPath_;
        for (const char* extension : exportExtensions) {
            if (ImGui::RadioButton(&extension[1], path.ends_with(extension)))
                path = utf8(native(path).replace_extension(extension));
            ImGui::SameLine();
        }
        ImGui::NewLine();
        gui_.edit("##path", path);

        std::error_code ignored;
        const bool exists = std::filesystem::exists(native(path), ignored);
        Gui::hint(exists ? "This file exists."
                         : "Textures and dropped clips go with it; s3d-convert has more options.");
        const bool accepted =
            ImGui::Button(exists ? "Replace" : "Export") || (!exists && director_->input().wasPressed(Key::Enter));
        ImGui::SameLine();
        if (accepted) desk_.exportTo(path);
        if (ImGui::Button("Cancel") || accepted) exportPath_.reset();
    }
    if (!exportPath_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ViewerWindow::takeKeys(const Input& input) {
    if (input.wasPressed(Key::Escape)) {
        showsHelp_ = false;
        exportPath_.reset();
        openDialog_.reset();
        gui_.closeEnlarged();
        flying_ = false;
        desk_.error.clear();
        desk_.notice.clear();
    }
    if (!takesCommands()) return;
    for (const Command& command : commands()) {
        if (flying_ && std::ranges::count(flyingKeys, command.key, &FlyingKey::key) > 0) continue;
        const auto times = std::ranges::count(input.keysPressed, command.key) +
                           (command.repeats && input.wasRepeated(command.key) ? 1 : 0);
        for (int i = 0; i < times; ++i) command.run(*this);
    }
}

}  // namespace s3d::viewer
