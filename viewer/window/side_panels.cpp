#include <fmt/format.h>

#include "paths.h"
#include "window/panels.h"

namespace s3d::viewer {
namespace {

/// The height of a list that may take at most the fraction `fraction` of the panel.
float listHeight(std::size_t rows, float fraction) {
    const float row = ImGui::GetTextLineHeightWithSpacing();
    return row * std::clamp(static_cast<float>(rows), 1.0f,
                            std::max(std::floor(fraction * ImGui::GetWindowHeight() / row), 1.0f));
}

/// Shows a list by `showList(height)`, and below it the line that drags its height.
void showResizable(const char* id, std::optional<float>& chosen, float usual,
                   const std::function<void(float)>& showList) {
    const float row = ImGui::GetTextLineHeightWithSpacing();
    const float height = std::max(std::min(chosen.value_or(usual), ImGui::GetContentRegionAvail().y - 3 * row), row);
    showList(height);
    if (const float drag = Gui::divider(id); drag != 0) chosen = height + drag;
}

void showFile(Gui& gui, Workspace& workspace, const std::string& path, std::function<void()>& action) {
    if (gui.row(nameOf(path), path == workspace.files.current())) action = [&workspace, path] { workspace.open(path); };
    if (!workspace.showsModel() || path == workspace.shown().path || !ImGui::BeginPopupContextItem("file")) return;
    if (ImGui::MenuItem("Play its clips on this model")) action = [&workspace, path] { workspace.addClipsOf(path); };
    ImGui::EndPopup();
}

void showFiles(Gui& gui, Workspace& workspace, float height) {
    const std::vector<std::string>& folders = workspace.files.folders();
    const std::vector<std::string>& files = workspace.files.files();
    const std::size_t rows = folders.size() + files.size();
    const auto current = static_cast<std::size_t>(std::ranges::find(files, workspace.files.current()) - files.begin());
    // A click's action may change the lists, so it runs after they have been drawn.
    std::function<void()> action;

    Gui::list("files", height, rows, current < files.size() ? std::optional(folders.size() + current) : std::nullopt,
              [&](std::size_t row) {
                  if (row >= folders.size()) return showFile(gui, workspace, files[row - folders.size()], action);
                  if (gui.row(row == 0 ? "../" : nameOf(folders[row]) + "/", false, palette::muted))
                      action = [&workspace, folder = folders[row]] { workspace.open(folder); };
              });
    if (action) action();
}

void showClips(Gui& gui, const std::vector<ClipInfo>& clips, Timeline& timeline, float height) {
    const std::size_t current = timeline.clip() ? timeline.clip().value_or(0) + 1 : 0;
    Gui::list("clips", height, clips.size() + 1, current, [&](std::size_t row) {
        if (row == 0) {
            if (gui.row("Rest pose", current == 0, palette::muted)) timeline.choose(std::nullopt, true);
            return;
        }
        const ClipInfo& clip = clips[row - 1];
        if (gui.row(clip.name, row == current, palette::text, fmt::format("{:.2f} s", clip.duration)))
            timeline.choose(row - 1, true);
    });
}

void showWarnings(Gui& gui, const std::vector<Warning>& warnings, const std::string& path) {
    constexpr std::size_t most = 50;
    if (!Gui::section(fmt::format("Warnings ({})###warnings", warnings.size()).c_str())) return;
    for (Warning warning : std::span(warnings).first(std::min(warnings.size(), most))) {
        warning.location.file = warning.location.file == path ? "" : nameOf(warning.location.file);
        // The paths that were tried can fill the panel, so they go into a tooltip.
        const std::string text = warning.text();
        const std::size_t details = text.find("; looked for");
        gui.text(text.substr(0, details), palette::warning);
        if (details != std::string::npos) gui.tip(text.substr(details + 2));
    }
}

void showPlacement(Gui& gui, Workspace& workspace) {
    bool cocos = workspace.shown().placement == Placement::Cocos;
    if (ImGui::Checkbox("As cocos2d-x draws it", &cocos))
        workspace.setPlacement(cocos ? Placement::Cocos : Placement::Modelled);
    gui.tip("Off, it is as it was modelled. s3d-convert makes the two agree.");
    const auto foretellsShards = [](const Warning& warning) {
        return warning.message.find("as shards") != std::string::npos;
    };
    if (!cocos || std::ranges::none_of(workspace.stage.exhibit()->warnings, foretellsShards)) return;
    bool mixed = workspace.shown().mixesLayouts;
    if (ImGui::Checkbox("In 4.0, beside plain meshes", &mixed)) workspace.mixLayouts(mixed);
    gui.tip("Roughly what happens when the engine reads these vertices by another mesh's layout.");
}

}  // namespace

void showLibrary(Gui& gui, Workspace& workspace, PanelSizes& sizes) {
    Exhibit* exhibit = workspace.stage.exhibit();
    ImGui::TextDisabled("Files");
    if (exhibit == nullptr) return showFiles(gui, workspace, 0);
    showResizable("##files", sizes.filesHeight,
                  listHeight(workspace.files.folders().size() + workspace.files.files().size(), 0.25f),
                  [&](float height) { showFiles(gui, workspace, height); });
    if (!exhibit->clips.empty()) {
        ImGui::TextDisabled("Clips");
        showResizable("##clips", sizes.clipsHeight, listHeight(exhibit->clips.size() + 1, 0.25f),
                      [&](float height) { showClips(gui, exhibit->clips, workspace.stage.timeline, height); });
    }
    exhibit->showContents(gui);
}

void showInspector(Gui& gui, Workspace& workspace, const std::vector<Fact>& frameFacts) {
    Exhibit* exhibit = workspace.stage.exhibit();
    if (exhibit == nullptr) return;
    if (!exhibit->warnings.empty()) showWarnings(gui, exhibit->warnings, workspace.shown().path);
    exhibit->showSwitches(workspace.stage.display);
    if (workspace.showsModel()) showPlacement(gui, workspace);
    if (Gui::section("Figures")) {
        std::vector<Fact> facts = exhibit->facts();
        if (const std::optional spacing = workspace.stage.gridSpacing())
            facts.push_back({"Grid", fmt::format("{:g}", *spacing)});
        facts.insert(facts.end(), frameFacts.begin(), frameFacts.end());
        gui.table(facts);
    }
    exhibit->showDetails(gui);
}

void showSheet(Gui& gui, Workspace& workspace, const std::vector<Fact>& frameFacts) {
    // Until an exhibit comes there is only the tab of files, and a tab bar that kept its id would stay on that tab.
    if (!ImGui::BeginTabBar(workspace.stage.exhibit() ? "tabs" : "only files")) return;
    const auto showTab = [](const std::string& title, const std::function<void()>& showContent) {
        if (!ImGui::BeginTabItem(title.c_str())) return;
        ImGui::BeginChild("content");
        showContent();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    if (Exhibit* exhibit = workspace.stage.exhibit()) {
        if (!exhibit->clips.empty())
            showTab("Clips", [&] { showClips(gui, exhibit->clips, workspace.stage.timeline, 0); });
        const std::size_t warnings = exhibit->warnings.size();
        showTab(warnings == 0 ? "Details###details" : fmt::format("Details ({})###details", warnings),
                [&] { showInspector(gui, workspace, frameFacts); });
        showTab("Contents", [&] { exhibit->showContents(gui); });
    }
    showTab("Files", [&] { showFiles(gui, workspace, 0); });
    ImGui::EndTabBar();
}

}  // namespace s3d::viewer
