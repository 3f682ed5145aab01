#include "window/desktop_shell.h"

#include "files/saving.h"
#include "paths.h"
#include "window/panels.h"

namespace s3d::viewer {

void DesktopShell::askHowToExport(const Workspace& workspace) {
    exportPath_ = freeName(workspace.shown().path, ".glb");
}

void DesktopShell::show(Gui& gui, Workspace& workspace, const Input& input, const Rect& picture,
                        const std::string& hint) {
    if (input.wasPressed(Key::Escape)) {
        exportPath_.reset();
        openDialog_.reset();
    }
    showMessages(gui, workspace, picture, hint);
    showOpenDialog(gui, workspace);
    showExportDialog(gui, workspace, input);
}

void DesktopShell::showOpenDialog(Gui& gui, Workspace& workspace) {
    if (openDialog_ && !ImGui::IsPopupOpen("Open")) ImGui::OpenPopup("Open");
    Gui::centerNextWindow();
    ImGui::SetNextWindowSize({std::min(640.0f, ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal("Open", nullptr, ImGuiWindowFlags_NoResize)) return;
    if (openDialog_ && !openDialog_->show(gui)) {
        if (!openDialog_->chosen().empty()) workspace.open(openDialog_->chosen());
        openDialog_.reset();
    }
    if (!openDialog_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void DesktopShell::showExportDialog(Gui& gui, Workspace& workspace, const Input& input) {
    if (exportPath_ && !ImGui::IsPopupOpen("Export")) ImGui::OpenPopup("Export");
    Gui::centerNextWindow();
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
        gui.edit("##path", path);
        const bool isForCocos = path.ends_with(".c3b") || path.ends_with(".c3t");
        if (isForCocos) ImGui::Checkbox("Change meshes for an unmodified cocos2d-x (--stock)", &stock_);

        std::error_code ignored;
        const bool exists = std::filesystem::exists(native(path), ignored);
        Gui::hint(exists ? "This file exists."
                         : "Textures and dropped clips go with it; s3d-convert has more options.");
        const bool accepted = ImGui::Button(exists ? "Replace" : "Export") || (!exists && input.wasPressed(Key::Enter));
        ImGui::SameLine();
        if (accepted) workspace.exportTo(path, stock_ && isForCocos);
        if (ImGui::Button("Cancel") || accepted) exportPath_.reset();
    }
    if (!exportPath_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace s3d::viewer
