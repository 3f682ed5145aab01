#include <sstream>

#include "paths.h"
#include "window/panels.h"

namespace s3d::viewer {
namespace {

constexpr float messageMargin = 12;

/// Begins a message window. `height` is its place in the picture, from 0 at the top to 1 at the bottom.
void beginMessage(const char* id, const Rect& picture, float height, glm::vec4 color) {
    const float width = std::min(picture.size.x - 2 * messageMargin, 560.0f);
    ImGui::SetNextWindowPos(
        {picture.center().x, picture.origin.y + messageMargin + height * (picture.size.y - 2 * messageMargin)},
        ImGuiCond_Always, {0.5f, height});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, toImGui(color));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 5);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

/// Shows the message and ends its window. A click dismisses the message.
void endMessage(Gui& gui, std::string& message) {
    std::istringstream lines(message);
    for (std::string line; std::getline(lines, line);) gui.text(line);
    if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) message.clear();
    ImGui::End();
}

}  // namespace

void showMessages(Gui& gui, Workspace& workspace, const Rect& picture, const std::string& hint) {
    if (!workspace.error.empty()) {
        beginMessage("error", picture, 0, palette::failure);
        endMessage(gui, workspace.error);
    }
    if (const std::optional progress = workspace.progress()) {
        beginMessage("progress", picture, 1, palette::panel);
        gui.text("Loading " + nameOf(workspace.files.current()));
        ImGui::ProgressBar(*progress, {-1, 6}, "");
        ImGui::End();
    } else if (!workspace.notice.empty()) {
        beginMessage("notice", picture, 1, palette::panel);
        endMessage(gui, workspace.notice);
    } else if (!hint.empty()) {
        beginMessage("hint", picture, 1, palette::panel);
        gui.text(hint);
        ImGui::End();
    } else if (workspace.stage.exhibit() == nullptr) {
        beginMessage("welcome", picture, 0.5f, palette::panel);
        gui.text(
            "Drop a model, a skeleton, a font or a sprite sheet here, or choose one from the list. F1 shows the keys.");
        ImGui::End();
    }
}

}  // namespace s3d::viewer
