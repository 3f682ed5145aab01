#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// Appends the passes that draw on the screen, and decides for each where it draws and what it clears first.
///
/// The main camera uses the screen's depth buffer. Each other camera, and each model in a 2D layer, needs an empty one.
/// If the screen's is the host's, that must not be cleared, so those draw into an overlay with a depth buffer of its
/// own, which is then blended over the screen.
///
/// With a bloom or a screen effect, an `EffectTarget` takes the screen's place until `showEffects`.
class PassSequence {
public:
    explicit PassSequence(DrawList& list) : list_(&list) {}

    /// With a background, the first pass on the screen clears it. Without, its colour and depth are the host's.
    void begin(glm::vec2 screenSize, std::optional<glm::vec4> background, bool hasEffects);
    /// Does nothing if there are none.
    void showEffects();

    /// `fill` is a colour for the view's pixels. `isMainWorld` says that the section is the main camera's.
    void add(std::size_t view, const Section& section, bool isMainWorld, std::optional<glm::vec4> fill = {});
    /// Appends a pass that draws elsewhere, and returns its index.
    std::size_t addOffscreen(const Pass& pass);
    void end();

private:
    [[nodiscard]] PassTarget mainTarget() const { return inEffects_ ? PassTarget(EffectTarget{}) : ScreenTarget{}; }
    /// Draws a section without its glass into a texture, for the glass to refract.
    void addBackdrop(std::size_t view, Section section, std::optional<glm::vec4> fill);
    void clearScreenOnce();
    void openOverlay();
    void blendOverlay();

    DrawList* list_;
    Rect screen_;
    std::optional<glm::vec4> background_;       // Until it has been drawn.
    std::optional<glm::vec4> plainBackground_;  // Until anything has been drawn over it.
    bool clearsScreen_ = false;
    bool inEffects_ = false;
    bool depthIsHosts_ = false;
    bool depthIsUsed_ = false;  // Of the screen, or of the overlay.
    bool overlayIsOpen_ = false;
    std::shared_ptr<const Texture> overlay_;   // Null until a pass needs an overlay.
    std::shared_ptr<const Texture> backdrop_;  // Null until glass needs a backdrop.
};

}  // namespace s3d::detail
