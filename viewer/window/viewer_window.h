#pragma once

#include <array>

#include <sprite3d/app/director.h>

#include "gui/finger_mouse.h"
#include "window/panels.h"
#include "window/shell.h"

namespace s3d::viewer {

struct Command;

/// While flying, these keys move the camera, and run no command.
struct FlyingKey {
    Key key;
    glm::vec3 direction;
};

inline constexpr std::array<FlyingKey, 6> flyingKeys{{{Key::W, {0, 0, -1}},
                                                      {Key::S, {0, 0, 1}},
                                                      {Key::A, {-1, 0, 0}},
                                                      {Key::D, {1, 0, 0}},
                                                      {Key::Q, {0, -1, 0}},
                                                      {Key::E, {0, 1, 0}}}};

/// Lays out the window, and turns its input into commands.
class ViewerWindow {
public:
    /// All four arguments must outlive the window.
    ViewerWindow(Director& director, const ViewOptions& options, ModelSource& models, Shell& shell);

    /// Runs until the user quits, and returns the exit status.
    int run();
    /// Runs one frame. Returns false when the user has quit.
    bool step();
    /// Requests a few more frames, after a change that came from outside the window.
    void wake();
    /// True if another frame would look the same.
    [[nodiscard]] bool atRest() const;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Gui& gui() { return gui_; }

    // Commands.
    void frameAll();
    /// Frames everything if nothing is selected.
    void frameSelection();
    void toggleFlying();
    void saveScreenshot();
    void askWhatToOpen() { shell_->askWhatToOpen(workspace_); }
    void askHowToExport();
    void togglePanels() { showsPanels_ = !showsPanels_; }
    void toggleHelp() { showsHelp_ = !showsHelp_; }
    void quit() { director_->quit(); }

private:
    void update(double seconds);
    void followMouse(const Input& input);
    void followFingers(const Input& input);
    void fly(const Input& input, double seconds);
    /// Draws the panels, and returns the rectangle left for the picture, in the desktop's units from the top left.
    Rect showPanels();
    // Each of these shrinks `picture` by the room that its panels take.
    void showSidePanels(Rect& picture);
    void showSheetBelow(Rect& picture);
    void updateTitle();
    void measureFrame(double seconds);
    [[nodiscard]] OverlayView overlayView() const {
        return {*workspace_.stage.scene(), director_->screen(), *overlay_};
    }

    // In menus.cpp.
    void takeKeys(const Input& input);
    void showMenus();
    void showHelp();
    [[nodiscard]] bool offers(const Command& command) const;
    [[nodiscard]] bool takesCommands() const { return !ImGui::GetIO().WantTextInput && !shell_->takesKeys(); }

    Director* director_;
    Shell* shell_;
    Workspace workspace_;
    std::shared_ptr<Canvas> overlay_;
    Gui gui_;
    FingerMouse fingerMouse_;

    bool showsPanels_ = true;
    bool showsHelp_ = false;
    PanelSizes sizes_;
    bool flying_ = false;
    float flyingSpeed_ = 0.25f;     // In radii of the exhibit a second.
    std::optional<float> dragged_;  // How far the mouse has moved since a button went down on the picture.
    int framesToSettle_ = 0;
    double sinceWatch_ = 0;
    double noticeAge_ = 0;
    double frameSeconds_ = 0;
    std::vector<Fact> frameFacts_;
    std::string title_;
};

}  // namespace s3d::viewer
