#pragma once

#include <sprite3d/app/director.h>

#include "gui/gui.h"
#include "window/desk.h"

namespace s3d::viewer {

/// Lays out the window, and turns its input into commands.
class ViewerWindow {
public:
    /// All three must outlive it.
    ViewerWindow(Director& director, const ViewOptions& options, Taster* taster);

    /// Until the user quits. Returns the exit status.
    int run();
    /// One frame. Returns false when the user has quit.
    bool step();
    /// True if another frame would look the same.
    [[nodiscard]] bool atRest() const;

    [[nodiscard]] Desk& desk() { return desk_; }

    // Commands.
    void frameAll();
    void saveScreenshot();
    void askWhereToExport();
    void togglePanels() { showsPanels_ = !showsPanels_; }
    void toggleHelp() { showsHelp_ = !showsHelp_; }
    void quit() { director_->quit(); }

private:
    void update(double seconds);
    void followMouse(const Input& input);
    /// Returns what is left for the picture, in the desktop's units from the top left.
    Rect showPanels();
    void updateTitle();
    void measureFrame(double seconds);
    [[nodiscard]] Sight sight() const { return {*desk_.stage.scene(), director_->screen(), *overlay_}; }

    // In menus.cpp.
    void takeKeys(const Input& input);
    void showMenus();
    void showHelp();
    void showExportDialog();

    Director* director_;
    Desk desk_;
    std::shared_ptr<Canvas> overlay_;
    Gui gui_;

    bool showsPanels_ = true;
    bool showsHelp_ = false;
    std::optional<std::string> exportPath_;  // While the dialog is open.
    std::optional<float> dragged_;           // How far, since a button went down on the picture.
    int framesToSettle_ = 0;
    double sinceWatch_ = 0;
    double noticeAge_ = 0;
    double frameSeconds_ = 0;
    std::vector<Fact> frameFacts_;
    std::string title_;
};

}  // namespace s3d::viewer
