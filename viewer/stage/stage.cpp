#include "stage/stage.h"

namespace s3d::viewer {

Stage::Stage(const ViewOptions& options, bool inWindow)
    : orbit_(scene_->camera()),
      view_(options.view),
      angle_(options.angle),
      orthographic_(options.orthographic),
      inWindow_(inWindow) {
    scene_->setBackground(options.background);
    scene_->addChild(ground_.node());
    display.ground = inWindow;
    if (options.unlit) display.shading = Shading::Unlit;
    if (options.environment) display.environment = Assets().environment(*options.environment);
    display.toneMapping = options.toneMapping;
    refresh();
}

void Stage::install(std::unique_ptr<Exhibit> exhibit) {
    if (exhibit_) exhibit_->root->removeFromParent();
    exhibit_ = std::move(exhibit);
    scene_->addChild(exhibit_->root);
}

void Stage::show(std::unique_ptr<Exhibit> exhibit) {
    timeline.attach(*exhibit);
    install(std::move(exhibit));
    groundedCrowd_ = 0;
    orbitLens_.reset();
    setView(view_);
    refresh();
}

void Stage::showReloaded(std::unique_ptr<Exhibit> exhibit) {
    exhibit->restoreState(*exhibit_);
    timeline.reattach(*exhibit);
    install(std::move(exhibit));
    refresh();
}

void Stage::refresh() {
    ground_.node()->setVisible(display.ground && exhibit_ && !exhibit_->flat());
    if (!exhibit_) return;
    exhibit_->apply(display);
    followViewpoint();
    lighting_.refresh(display, *exhibit_, orbit_.yaw());
    if (!inWindow_) return;

    lighting_.setShadows(display.ground ? std::optional(Shadows{.distance = orbit_.farDistance(), .cascades = 1})
                                        : std::nullopt);
    if (groundedCrowd_ == display.crowd && groundedSunlight_ == lighting_.sunlight()) return;
    groundedCrowd_ = display.crowd;
    groundedSunlight_ = lighting_.sunlight();
    ground_.fit(exhibit_->box(), groundedSunlight_);
}

void Stage::followViewpoint() {
    Camera& camera = scene_->camera();
    if (const std::optional viewpoint = exhibit_->viewpoint()) {
        if (!orbitLens_) orbitLens_ = camera.lens();
        camera.setLens(viewpoint->lens);
        camera.setPosition(viewpoint->position);
        camera.setOrientation(viewpoint->orientation);
    } else if (orbitLens_) {
        camera.setLens(*orbitLens_);
        orbitLens_.reset();
        orbit_.turn(0);
    }
}

AABB Stage::boxAroundClip() {
    constexpr int samples = 6;
    const AABB now = exhibit_->box();
    if (now.empty()) return now;
    AABB swept = now;
    for (int i = 0; i < samples && timeline.duration() > 0; ++i) {
        exhibit_->seek(timeline.duration() * i / samples);
        swept.expand(exhibit_->box());
    }
    exhibit_->seek(timeline.time());
    // A clip that travels far would leave the model a speck.
    const AABB room = glm::length(swept.size()) < 2 * glm::length(now.size()) ? swept : now;
    return {room.min - room.size() / 30.0f, room.max + room.size() / 30.0f};
}

float Stage::aspectIn(glm::vec2 size) const {
    const glm::vec2 pixels = glm::max(size * scene_->camera().viewport().size, 1.0f);
    return pixels.x / pixels.y;
}

bool Stage::frameSelection(glm::vec2 size) {
    const AABB box = exhibit_ ? exhibit_->selectionBox() : AABB();
    if (box.empty()) return false;
    orbit_.frameDetail({box.min - box.size() / 10.0f, box.max + box.size() / 10.0f}, aspectIn(size));
    refresh();
    return true;
}

void Stage::frame(glm::vec2 size, const std::optional<AABB>& box) {
    if (!exhibit_) return;
    const AABB framed = box ? *box : inWindow_ ? boxAroundClip() : exhibit_->box();
    orbit_.frame(framed, aspectIn(size));
    refresh();
}

void Stage::setView(View view) {
    view_ = view;
    const View taken = exhibit_ && exhibit_->flat() ? View::Front : view;
    orbit_.setView(taken);
    if (taken == View::Perspective && angle_) orbit_.setAngle(*angle_);
    if (orthographic_) orbit_.makeOrthographic();
}

std::optional<float> Stage::gridSpacing() const {
    return ground_.node()->visible() ? std::optional(ground_.spacing()) : std::nullopt;
}

}  // namespace s3d::viewer
