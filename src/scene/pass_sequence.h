#pragma once

#include "scene/draw_list.h"

namespace s3d::detail {

/// Appends the passes that draw on the screen, and decides for each where it draws and what it clears first.
///
/// The main camera uses the screen's depth buffer. Each other camera, and each model in a 2D layer, needs an empty one.
/// If the screen's is the host's, that must not be cleared, so those draw into an overlay with a depth buffer of its
/// own, which is then blended over the screen.
class PassSequence {
public:
    explicit PassSequence(DrawList& list) : list_(&list) {}

    /// With a background, the first pass on the screen clears it. Without, its colour and depth are the host's.
    void begin(glm::vec2 screenSize, std::optional<glm::vec4> background);

    /// `fill` is a colour for the view's pixels. `isMainWorld` says that the section is the main camera's.
    void add(std::size_t view, const Section& section, bool isMainWorld, std::optional<glm::vec4> fill = {});
    /// Appends a pass that draws elsewhere, and returns its index.
    std::size_t addOffscreen(const Pass& pass);
    void end();

private:
    void clearScreenOnce();
    void openOverlay();
    void blendOverlay();

    DrawList* list_;
    Rect screen_;
    std::optional<glm::vec4> background_;  // Until it has been drawn.
    bool depthIsHosts_ = false;
    bool depthIsUsed_ = false;  // Of the screen, or of the overlay.
    bool overlayIsOpen_ = false;
    std::shared_ptr<const Texture> overlay_;  // Null until one is needed.
};

}  // namespace s3d::detail
