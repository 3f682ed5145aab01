#include "scene/pass_sequence.h"

namespace s3d::detail {

void PassSequence::begin(glm::vec2 screenSize, std::optional<glm::vec4> background, bool hasEffects) {
    screen_ = {.size = screenSize};
    clearsScreen_ = background.has_value();
    inEffects_ = hasEffects;
    background_ = plainBackground_ = hasEffects ? background.value_or(glm::vec4(0)) : background;
    depthIsHosts_ = !background_;
    depthIsUsed_ = overlayIsOpen_ = false;
}

void PassSequence::showEffects() {
    if (!inEffects_) return;
    clearScreenOnce();
    list_->passes.push_back({.target = ScreenTarget{},
                             .area = screen_,
                             .clearColor = clearsScreen_ ? std::optional(glm::vec4(0)) : std::nullopt,
                             .clearsDepth = clearsScreen_,
                             .showsEffects = true});
    inEffects_ = depthIsUsed_ = false;
    depthIsHosts_ = !clearsScreen_;
}

void PassSequence::addBackdrop(std::size_t view, Section section, std::optional<glm::vec4> fill) {
    if (!backdrop_ || backdrop_->size() != glm::ivec2(screen_.size)) backdrop_ = Texture::createTarget(screen_.size);
    section.isBackdrop = true;
    // Whatever else is on the screen is unknown here. The backdrop stays transparent there, and the glass blends with
    // the screen.
    addOffscreen({.target = OverlayTarget{backdrop_.get()},
                  .area = list_->views[view].pixels,
                  .clearColor = fill ? *fill : plainBackground_.value_or(glm::vec4(0)),
                  .clearsDepth = true,
                  .view = view,
                  .section = section});
    list_->views[view].backdrop = backdrop_.get();
}

void PassSequence::add(std::size_t view, const Section& section, bool isMainWorld, std::optional<glm::vec4> fill) {
    if (section.glassDepth && list_->views[view].lighting.lit) addBackdrop(view, section, fill);
    plainBackground_.reset();
    clearScreenOnce();
    const Rect pixels = list_->views[view].pixels;
    if (depthIsHosts_ && section.hasDepth && !isMainWorld) {
        if (fill) {
            blendOverlay();
            list_->passes.push_back({.target = ScreenTarget{}, .area = pixels, .clearColor = fill, .view = view});
        }
        openOverlay();
        list_->passes.push_back({.target = OverlayTarget{overlay_.get()},
                                 .area = pixels,
                                 .clearsDepth = depthIsUsed_,
                                 .view = view,
                                 .section = section});
        depthIsUsed_ = true;
        return;
    }
    blendOverlay();
    const bool usesOwnDepth = !depthIsHosts_ && section.hasDepth;
    list_->passes.push_back({.target = mainTarget(),
                             .area = pixels,
                             .clearColor = fill,
                             .clearsDepth = usesOwnDepth && depthIsUsed_,
                             .view = view,
                             .section = section});
    if (usesOwnDepth) depthIsUsed_ = true;
}

std::size_t PassSequence::addOffscreen(const Pass& pass) {
    blendOverlay();
    list_->passes.push_back(pass);
    return list_->passes.size() - 1;
}

void PassSequence::end() {
    clearScreenOnce();
    blendOverlay();
}

/// The screen is cleared as late as possible, after the first shadow maps, because returning to a framebuffer costs a
/// copy on a phone's tiled GPU.
void PassSequence::clearScreenOnce() {
    if (!background_) return;
    list_->passes.push_back({.target = mainTarget(), .area = screen_, .clearColor = background_, .clearsDepth = true});
    background_.reset();
}

void PassSequence::openOverlay() {
    if (overlayIsOpen_) return;
    overlayIsOpen_ = true;
    if (!overlay_ || overlay_->size() != glm::ivec2(screen_.size)) overlay_ = Texture::createTarget(screen_.size);
    list_->passes.push_back(
        {.target = OverlayTarget{overlay_.get()}, .area = screen_, .clearColor = glm::vec4(0), .clearsDepth = true});
    depthIsUsed_ = false;
}

void PassSequence::blendOverlay() {
    if (!overlayIsOpen_) return;
    overlayIsOpen_ = false;
    const Section section{.firstCommand = list_->commands.size(), .commandCount = 1};
    list_->commands.push_back({.kind = Command::Kind::Quads,
                               .first = static_cast<std::uint32_t>(list_->quads.size()),
                               .count = 1,
                               .quadState = {.texture = overlay_.get(), .filter = Filter::Nearest}});
    *list_->quads.append(1) = {{-1, -1, 0}, {2, 0, 0}, {0, 2, 0}, Pixel(255), {0, 1, 1, 0}};
    list_->passes.push_back(
        {.target = ScreenTarget{}, .area = screen_, .view = list_->views.size(), .section = section});
    list_->views.push_back({.viewProjection = glm::mat4(1), .pixels = screen_});
}

}  // namespace s3d::detail
