#include "window/commands.h"

#include "window/viewer_window.h"

namespace s3d::viewer {
namespace {

template <View Chosen>
void lookFrom(ViewerWindow& window) {
    window.workspace().stage.setView(Chosen);
    window.frameAll();
}

template <bool Display::* Switch>
void toggle(ViewerWindow& window) {
    bool& on = window.workspace().stage.display.*Switch;
    on = !on;
}

template <Shading Chosen>
void toggleShading(ViewerWindow& window) {
    Shading& shading = window.workspace().stage.display.shading;
    shading = shading == Chosen ? Shading::Lit : Chosen;
}

template <bool Forwards>
void openNeighbour(ViewerWindow& window) {
    if (const std::optional path = window.workspace().files.neighbour(Forwards)) window.workspace().open(*path);
}

template <void (Timeline::*Move)(bool), bool Forwards>
void moveTimeline(ViewerWindow& window) {
    if (window.workspace().stage.exhibit() != nullptr) (window.workspace().stage.timeline.*Move)(Forwards);
}

constexpr auto commandTable = std::to_array<Command>({
    {"File", "Open...", "O", Key::O, [](ViewerWindow& window) { window.askWhatToOpen(); }},
    {"File", "Next file", "Right", Key::Right, openNeighbour<true>, true},
    {"File", "Previous file", "Left", Key::Left, openNeighbour<false>, true},
    {"File", "Reload, without what was dropped", "F5", Key::F5,
     [](ViewerWindow& window) { window.workspace().revert(); }},
    {"File", "Save a screenshot", "P", Key::P, [](ViewerWindow& window) { window.saveScreenshot(); }},
    {"File", "Export...", "E", Key::E, [](ViewerWindow& window) { window.askHowToExport(); }},
    {"File", "Quit", "Q", Key::Q, [](ViewerWindow& window) { window.quit(); }, false, true},

    {"View", "Frame the selection, or all", "F", Key::F, [](ViewerWindow& window) { window.frameSelection(); }},
    {"View", "Frame all", "Home", Key::Home, [](ViewerWindow& window) { window.frameAll(); }},
    {"View", "Fly, by W A S D Q E and Shift", "V", Key::V, [](ViewerWindow& window) { window.toggleFlying(); }},
    {"View", "Perspective", "0", Key::Digit0, lookFrom<View::Perspective>},
    {"View", "From the front", "1", Key::Digit1, lookFrom<View::Front>},
    {"View", "From the back", "2", Key::Digit2, lookFrom<View::Back>},
    {"View", "From the left", "3", Key::Digit3, lookFrom<View::Left>},
    {"View", "From the right", "4", Key::Digit4, lookFrom<View::Right>},
    {"View", "From the top", "5", Key::Digit5, lookFrom<View::Top>},
    {"View", "Panels", "Tab", Key::Tab, [](ViewerWindow& window) { window.togglePanels(); }},

    {"Show", "Skeleton", "S", Key::S, toggle<&Display::skeleton>},
    {"Show", "Wireframe", "W", Key::W, toggle<&Display::wireframe>},
    {"Show", "Boxes", "B", Key::B, toggle<&Display::boxes>},
    {"Show", "Ground", "G", Key::G, toggle<&Display::ground>},
    {"Show", "Unlit", "L", Key::L, toggleShading<Shading::Unlit>},
    {"Show", "Normals", "N", Key::N, toggleShading<Shading::Normals>},
    {"Show", "UV checker", "U", Key::U, toggleShading<Shading::UvChecker>},
    {"Show", "Weights of the selected bone", "K", Key::K, toggleShading<Shading::Weights>},

    {"Clip", "Play or pause", "Space", Key::Space,
     [](ViewerWindow& window) {
         if (window.workspace().stage.exhibit() != nullptr) window.workspace().stage.timeline.togglePlaying();
     }},
    {"Clip", "Next clip", "Down", Key::Down, moveTimeline<&Timeline::chooseNeighbour, true>, true},
    {"Clip", "Previous clip", "Up", Key::Up, moveTimeline<&Timeline::chooseNeighbour, false>, true},
    {"Clip", "One frame on", "Period", Key::Period, moveTimeline<&Timeline::step, true>, true},
    {"Clip", "One frame back", "Comma", Key::Comma, moveTimeline<&Timeline::step, false>, true},

    {"Help", "Keys and mouse", "F1", Key::F1, [](ViewerWindow& window) { window.toggleHelp(); }},
});

}  // namespace

std::span<const Command> commands() {
    return commandTable;
}

std::vector<std::pair<std::string, std::string>> controls(bool withQuit) {
    std::vector<std::pair<std::string, std::string>> all{
        {"Left drag", "Orbit"},  {"Right drag", "Pan"},           {"Wheel", "Zoom"},
        {"Click", "Select"},     {"Drop a file", "Open it"},      {"Drop clips or a texture", "Put them on the model"},
        {"One finger", "Orbit"}, {"Two fingers", "Zoom and pan"}, {"Double tap", "Frame all"}};
    for (const Command& command : commands()) {
        if (withQuit || !command.quits) all.emplace_back(command.keyName, command.label);
    }
    return all;
}

}  // namespace s3d::viewer
