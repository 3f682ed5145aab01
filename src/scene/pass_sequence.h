#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// Appends the passes that draw on the screen, and decides the target of each and what it clears first.
///
/// The main camera uses the screen's depth buffer. Each other camera, and each model in a 2D layer, needs an empty
/// depth buffer. A depth buffer that belongs to a host must not be cleared, so those passes then draw into an overlay
/// with its own depth buffer, which is blended over the screen.
///
/// With a bloom or a screen effect, an `EffectTarget` takes the screen's place until `showEffects`.
class PassSequence {
public:
    explicit PassSequence(DrawList& list) : list_(&list) {}

    /// Starts a frame. With a `background`, the first pass clears the screen. Without one, the screen's colour and
    /// depth belong to the host.
    void begin(glm::vec2 screenSize, std::optional<glm::vec4> background, bool hasEffects);
    /// Appends the pass that draws the `EffectTarget` on the screen. Does nothing if the frame has no effects.
    void showEffects();

    /// Appends a pass for one section. `fill` is a colour to clear the view's pixels to. `isMainWorld` is true for the
    /// main camera's section.
    void add(std::size_t view, const Section& section, bool isMainWorld, std::optional<glm::vec4> fill = {});
    /// Appends a pass that draws off screen, and returns its index.
    std::size_t addOffscreen(const Pass& pass);
    void end();

private:
    [[nodiscard]] PassTarget mainTarget() const { return inEffects_ ? PassTarget(EffectTarget{}) : ScreenTarget{}; }
    /// Appends a pass that draws a section without its glass into a texture, for the glass to refract.
    void addBackdrop(std::size_t view, Section section, std::optional<glm::vec4> fill);
    void clearScreenOnce();
    void openOverlay();
    void blendOverlay();

    DrawList* list_;
    Rect screen_;
    std::optional<glm::vec4> background_;  // The colour to clear the screen to; empty once the screen has been cleared.
    std::optional<glm::vec4> plainBackground_;  // The background colour, until anything has been drawn over it.
    bool clearsScreen_ = false;
    bool inEffects_ = false;
    bool depthIsHosts_ = false;
    bool depthIsUsed_ = false;  // True if the current depth buffer, the screen's or the overlay's, has been drawn into.
    bool overlayIsOpen_ = false;
    std::shared_ptr<const Texture> overlay_;   // Null until a pass needs an overlay.
    std::shared_ptr<const Texture> backdrop_;  // Null until glass needs a backdrop.
};

}  // namespace s3d::detail
