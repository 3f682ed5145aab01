#include "viewer/page_shell.h"

#include <fmt/format.h>

#include "paths.h"
#include "viewer/messages.h"

namespace s3d::page {
namespace {

/// A line for each file that the exhibit names and lacks.
std::string listMissingFiles(const viewer::Exhibit* exhibit) {
    std::string lines;
    if (exhibit == nullptr) return lines;
    for (const Warning& warning : exhibit->warnings) {
        if (warning.code == WarningCode::MissingFile)
            lines += (lines.empty() ? "" : "\n") + warning.message.substr(0, warning.message.find("; looked for"));
    }
    return lines;
}

}  // namespace

void PageShell::askWhatToOpen(const viewer::Desk& /*desk*/) {
    tellPage("askWhatToOpen");
}

void PageShell::askHowToExport(const viewer::Desk& /*desk*/) {
    tellPage("askHowToExport");
}

void PageShell::handOver(viewer::Desk& /*desk*/, const std::string& path) {
    tellPage("download", path);
}

void PageShell::show(viewer::Gui& gui, viewer::Desk& desk, const Input& /*input*/, const Rect& picture,
                     const std::string& hint) {
    tellIfChanged("picture",
                  fmt::format("{} {} {} {}", picture.origin.x, picture.origin.y, picture.size.x, picture.size.y));
    tellIfChanged("model", desk.showsModel() ? desk.shown().path : "");
    tellIfChanged("missing", desk.busy() ? "" : listMissingFiles(desk.stage.exhibit()));
    tellIfChanged("error", desk.error);
    tellIfChanged("hint", desk.notice.empty() ? hint : desk.notice);
    tellIfChanged("loading", desk.busy() ? viewer::nameOf(desk.wanted().path) : "");
    if (gui.typeface().lacksChinese()) tellIfChanged("needsFont", "wqy-microhei.ttc");
}

void PageShell::tellIfChanged(const char* topic, const std::string& text) {
    if (std::exchange(told_[topic], text) != text) tellPage(topic, text);
}

}  // namespace s3d::page
