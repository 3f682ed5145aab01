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

void PageShell::askWhatToOpen(const viewer::Workspace& /*workspace*/) {
    tellPage("askWhatToOpen");
}

void PageShell::askHowToExport(const viewer::Workspace& /*workspace*/) {
    tellPage("askHowToExport");
}

void PageShell::deliverFile(viewer::Workspace& /*workspace*/, const std::string& path) {
    tellPage("download", path);
}

void PageShell::show(viewer::Gui& gui, viewer::Workspace& workspace, const Input& /*input*/, const Rect& picture,
                     const std::string& hint) {
    tellIfChanged("picture",
                  fmt::format("{} {} {} {}", picture.origin.x, picture.origin.y, picture.size.x, picture.size.y));
    tellIfChanged("model", workspace.showsModel() ? workspace.shown().path : "");
    tellIfChanged("missing", workspace.busy() ? "" : listMissingFiles(workspace.stage.exhibit()));
    tellIfChanged("error", workspace.error);
    tellIfChanged("hint", workspace.notice.empty() ? hint : workspace.notice);
    tellIfChanged("loading", workspace.busy() ? viewer::nameOf(workspace.wanted().path) : "");
    if (gui.typeface().lacksChinese()) tellIfChanged("needsFont", "wqy-microhei.ttc");
}

void PageShell::tellIfChanged(const char* topic, const std::string& text) {
    std::string& told = told_[topic];
    if (told == text) return;
    told = text;
    tellPage(topic, text);
}

}  // namespace s3d::page
