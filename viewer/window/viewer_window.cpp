#include "window/viewer_window.h"

#include <fmt/format.h>

#include "cli/reporting.h"
#include "files/saving.h"
#include "paths.h"

namespace s3d::viewer {
namespace {

constexpr double watchInterval = 0.2;
/// ImGui takes a few frames to lay out what has changed.
constexpr int settlingFrames = 4;
constexpr const char* flyingHint =
    "Flying: W A S D move, Q and E sink and rise, a drag looks around, and the wheel sets the speed. V ends it.";

}  // namespace

ViewerWindow::ViewerWindow(Director& director, const ViewOptions& options, ModelSource& models, Shell& shell)
    : director_(&director),
      shell_(&shell),
      workspace_(options, models),
      overlay_(workspace_.stage.scene()->addLayer(Layer::Front)->addChild(Canvas::create())),
      gui_(*workspace_.stage.scene()),
      framesToSettle_(settlingFrames) {
    director.replaceScene(workspace_.stage.scene());
}

int ViewerWindow::run() {
    while (step()) {
        if (!atRest()) continue;
        while (!director_->waitForInput(watchInterval) && !workspace_.watch()) {
        }
        wake();
    }
    return workspace_.namedFileFailed() ? cli::exitFileFailed : cli::exitDone;
}

bool ViewerWindow::step() {
    return director_->step([this](double seconds) { update(seconds); });
}

void ViewerWindow::wake() {
    framesToSettle_ = settlingFrames;
}

bool ViewerWindow::atRest() const {
    return framesToSettle_ <= 0 && !workspace_.busy() && !workspace_.stage.timeline.moving() &&
           director_->input().buttonsDown.empty();
}

void ViewerWindow::update(double seconds) {
    const Input& input = fingerMouse_.translate(director_->input(), director_->screen().pixelRatio);
    const bool hasInput = !input.keysDown.empty() || !input.keysPressed.empty() || !input.buttonsDown.empty() ||
                          !input.buttonsReleased.empty() || input.mouseMotion != glm::vec2(0) || input.scroll != 0 ||
                          !input.touches.empty() || fingerMouse_.busy();
    framesToSettle_ =
        hasInput || workspace_.busy() || gui_.lacksGlyphs() ? settlingFrames : std::max(framesToSettle_ - 1, 0);
    sinceWatch_ += seconds;
    if (sinceWatch_ > watchInterval) {
        sinceWatch_ = 0;
        workspace_.watch();
    }
    if (!input.droppedFiles.empty()) workspace_.drop(input.droppedFiles.front());
    const bool isNew = workspace_.poll();
    const int crowd = workspace_.stage.display.crowd;
    workspace_.stage.timeline.advance(seconds);
    measureFrame(seconds);

    const glm::vec2 whole = glm::max(director_->screen().size / director_->screen().pixelRatio, 1.0f);
    gui_.setTouchSized(whole.x < narrowWidth);
    gui_.beginFrame(input, director_->screen(), seconds);
    takeKeys(input);
    const Rect picture = showPanels();
    workspace_.stage.scene()->camera().setViewport(
        {glm::vec2(picture.origin.x, whole.y - picture.origin.y - picture.size.y) / whole, picture.size / whole});
    showHelp();
    gui_.showEnlarged();
    shell_->show(gui_, workspace_, input, picture, flying_ ? flyingHint : "");
    followMouse(input);
    followFingers(input);
    fly(input, seconds);
    gui_.endFrame();

    workspace_.stage.refresh();
    if (isNew || crowd != workspace_.stage.display.crowd) frameAll();
    overlay_->clear();
    if (workspace_.stage.exhibit() != nullptr) workspace_.stage.exhibit()->drawOverlay(overlayView());
    updateTitle();
}

void ViewerWindow::followMouse(const Input& input) {
    constexpr float longestClick = 4;
    Exhibit* exhibit = workspace_.stage.exhibit();
    if (exhibit == nullptr) return;
    OrbitCamera& camera = workspace_.stage.camera();
    const Screen screen = director_->screen();

    if (dragged_) {
        *dragged_ += glm::length(input.mouseMotion) / screen.pixelRatio;
        const float height = screen.size.y * workspace_.stage.scene()->camera().viewport().size.y;
        const glm::vec2 drag = input.mouseMotion / std::max(height, 1.0f);
        const bool left = input.isDown(MouseButton::Left) || input.wasReleased(MouseButton::Left);
        if (flying_) {
            camera.lookAround(drag);
        } else {
            left && !exhibit->flat() && !input.isDown(Key::Shift) ? camera.orbit(drag) : camera.pan(drag);
        }
    }
    if (!ImGui::GetIO().WantCaptureMouse) {
        if (!dragged_ && !input.buttonsPressed.empty()) dragged_ = 0;
        if (flying_) {
            flyingSpeed_ = std::clamp(flyingSpeed_ * std::pow(1.25f, input.scroll), 0.002f, 4.0f);
        } else {
            camera.zoom(input.scroll);
        }
    }
    if (!dragged_ || !input.buttonsDown.empty()) return;
    if (*dragged_ < longestClick && input.wasReleased(MouseButton::Left))
        exhibit->click(input.mousePosition, overlayView());
    dragged_.reset();
}

void ViewerWindow::followFingers(const Input& input) {
    if (workspace_.stage.exhibit() == nullptr || ImGui::GetIO().WantCaptureMouse) return;
    if (std::ranges::count(input.taps, 2, &Tap::count) > 0) frameAll();
    if (!input.pinch) return;
    const float height = director_->screen().size.y * workspace_.stage.scene()->camera().viewport().size.y;
    workspace_.stage.camera().pan(input.pinch->motion / std::max(height, 1.0f));
    workspace_.stage.camera().magnify(input.pinch->scale);
}

void ViewerWindow::fly(const Input& input, double seconds) {
    // A slow frame, or the first after a rest, must not throw the camera through a wall.
    constexpr double longestStep = 0.1;
    if (!flying_ || !takesCommands()) return;
    glm::vec3 way(0);
    for (const auto& [key, direction] : flyingKeys) {
        if (input.isDown(key) || input.wasPressed(key)) way += direction;
    }
    const float speed = flyingSpeed_ * (input.isDown(Key::Shift) ? 4.0f : 1.0f);
    workspace_.stage.camera().fly(way * speed * static_cast<float>(std::min(seconds, longestStep)));
}

Rect ViewerWindow::showPanels() {
    const glm::vec2 whole(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
    if (!showsPanels_) return {.size = glm::max(whole, 1.0f)};
    showMenus();
    Rect picture{{0, ImGui::GetFrameHeight()}, whole - glm::vec2(0, ImGui::GetFrameHeight())};

    whole.x < narrowWidth ? showSheetBelow(picture) : showSidePanels(picture);
    const Exhibit* exhibit = workspace_.stage.exhibit();
    if (exhibit != nullptr && !exhibit->clips.empty()) {
        const float height =
            ImGui::GetFrameHeightWithSpacing() + ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y + 1;
        picture.size.y -= height;
        Gui::beginPanel("timeline", {picture.origin + glm::vec2(0, picture.size.y), {picture.size.x, height}});
        showTimeline(gui_, workspace_.stage.timeline);
        ImGui::End();
    }
    return {picture.origin, glm::max(picture.size, 1.0f)};
}

void ViewerWindow::showSidePanels(Rect& picture) {
    const glm::vec2 whole = picture.origin + picture.size;
    const auto widthOf = [&whole](std::optional<float> chosen) {
        return std::floor(chosen ? std::min(std::max(*chosen, 120.0f), 0.45f * whole.x)
                                 : std::min(260.0f, whole.x / 4));
    };
    const float left = widthOf(sizes_.libraryWidth);
    Gui::beginPanel("library", {picture.origin, {left, picture.size.y}});
    showLibrary(gui_, workspace_, sizes_);
    ImGui::End();
    picture.origin.x += left;
    picture.size.x -= left;
    if (const std::optional x = Gui::panelEdge("library's edge", left, picture.origin.y, picture.size.y))
        sizes_.libraryWidth = x;

    if (workspace_.stage.exhibit() != nullptr) {
        const float right = widthOf(sizes_.inspectorWidth);
        picture.size.x -= right;
        Gui::beginPanel("inspector", {picture.origin + glm::vec2(picture.size.x, 0), {right, picture.size.y}});
        showInspector(gui_, workspace_, frameFacts_);
        ImGui::End();
        if (const std::optional x =
                Gui::panelEdge("inspector's edge", whole.x - right, picture.origin.y, picture.size.y))
            sizes_.inspectorWidth = whole.x - *x;
    }
}

void ViewerWindow::showSheetBelow(Rect& picture) {
    const float height = std::floor(0.3f * picture.size.y);
    picture.size.y -= height;
    Gui::beginPanel("sheet", {picture.origin + glm::vec2(0, picture.size.y), {picture.size.x, height}});
    showSheet(gui_, workspace_, frameFacts_);
    ImGui::End();
}

void ViewerWindow::measureFrame(double seconds) {
    constexpr double noticeSeconds = 6;
    noticeAge_ = workspace_.notice.empty() || workspace_.busy() ? 0 : noticeAge_ + seconds;
    if (noticeAge_ > noticeSeconds && workspace_.notice.find('\n') == std::string::npos) workspace_.notice.clear();

    if (seconds > 0) frameSeconds_ = frameSeconds_ == 0 ? seconds : std::lerp(frameSeconds_, seconds, 0.1);
    const Renderer& renderer = director_->renderer();
    const ResourceStats held = renderer.resources();
    frameFacts_ = {
        {"On the GPU", fmt::format("{:.1f} MB", static_cast<double>(held.meshBytes + held.textureBytes) / 1e6)},
        {"Draw calls", fmt::format("{} with panels", renderer.stats().drawCalls)},
        {"Frame", fmt::format("{:.1f} ms", frameSeconds_ * 1000)}};
}

void ViewerWindow::frameSelection() {
    flying_ = false;
    if (!workspace_.stage.frameSelection(director_->screen().size)) frameAll();
}

void ViewerWindow::toggleFlying() {
    flying_ = !flying_ && workspace_.showsModel();
    if (flying_) workspace_.stage.camera().prepareToFly();
}

void ViewerWindow::frameAll() {
    flying_ = false;
    workspace_.stage.refresh();
    workspace_.stage.frame(director_->screen().size);
}

void ViewerWindow::saveScreenshot() {
    const std::string path = freeName(workspace_.shown().path, ".png");
    const std::optional failure = cli::reportFailure(path, [&] {
        gui_.clear();
        const Image whole = director_->capture();
        const Rect& part = workspace_.stage.scene()->camera().viewport();
        const glm::ivec2 corner =
            glm::round(glm::vec2(part.origin.x, 1 - part.origin.y - part.size.y) * glm::vec2(whole.size));
        Image picture = Image::filled(
            glm::min(glm::ivec2(glm::round(part.size * glm::vec2(whole.size))), whole.size - corner), Pixel(0));
        for (int y = 0; y < picture.size.y; ++y) {
            for (int x = 0; x < picture.size.x; ++x) picture.at(x, y) = whole.at(corner.x + x, corner.y + y);
        }
        savePng(picture, path);
        shell_->deliverFile(workspace_, path);
    });
    if (failure) workspace_.error = *failure;
}

void ViewerWindow::askHowToExport() {
    if (workspace_.showsModel() && !workspace_.busy()) shell_->askHowToExport(workspace_);
}

void ViewerWindow::updateTitle() {
    std::string title = "s3d-view";
    if (const Exhibit* exhibit = workspace_.stage.exhibit()) {
        const std::optional clip = workspace_.stage.timeline.clip();
        title = cli::printable(nameOf(workspace_.shown().path) + (clip ? " - " + exhibit->clips[*clip].name : "")) +
                " - " + title;
    }
    if (title == title_) return;
    title_ = title;
    director_->setTitle(title_);
}

}  // namespace s3d::viewer
