#include "stage/stage.h"

namespace s3d::viewer {
namespace {

constexpr glm::vec3 sunDirection{0.45f, -0.7f, -0.6f};
constexpr float sunIntensity = 0.62f;

}  // namespace

Stage::Stage(const ViewOptions& options, bool inWindow)
    : orbit_(scene_->camera()),
      view_(options.view),
      inWindow_(inWindow),
      sun_(rig_->addChild(Light::createDirectional(sunDirection, {1, 0.97f, 0.92f}, sunIntensity))) {
    scene_->setBackground(options.background);
    scene_->addChild(ground_.node());
    display.ground = inWindow;
    if (options.unlit) display.shading = Shading::Unlit;

    // The sun goes round with the camera and the other light follows it wholly, so that no side is ever dark.
    scene_->addChild(Light::createAmbient({0.92f, 0.95f, 1}, 0.3f));
    const auto fill = Light::createDirectional({-0.6f, 0.1f, -0.7f}, {0.85f, 0.9f, 1}, 0.24f);
    fill->setMask(allLights ^ Ground::lightBit);
    scene_->addChild(scene_->camera().shared_from_this())->addChild(fill);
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
    setView(view_);
    refresh();
}

void Stage::reshow(std::unique_ptr<Exhibit> exhibit) {
    exhibit->takeOver(*exhibit_);
    timeline.reattach(*exhibit);
    install(std::move(exhibit));
    refresh();
}

void Stage::refresh() {
    ground_.node()->setVisible(display.ground && exhibit_ && !exhibit_->flat());
    if (!exhibit_) return;
    exhibit_->apply(display);
    rig_->setRotation3D({0, orbit_.yaw(), 0});
    if (!inWindow_) return;

    sun_->setShadows(display.ground ? std::optional(Shadows{.distance = orbit_.reach(), .cascades = 1}) : std::nullopt);
    if (std::exchange(groundedCrowd_, display.crowd) != display.crowd)
        ground_.fit(exhibit_->box(), -glm::normalize(sunDirection).y * sunIntensity);
}

AABB Stage::roomToMove() {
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

void Stage::frame(glm::vec2 size, const std::optional<AABB>& box) {
    if (!exhibit_) return;
    const glm::vec2 pixels = glm::max(size * scene_->camera().viewport().size, 1.0f);
    const AABB framed = box ? *box : inWindow_ ? roomToMove() : exhibit_->box();
    orbit_.frame(framed, pixels.x / pixels.y);
    refresh();
}

void Stage::setView(View view) {
    view_ = view;
    orbit_.setView(exhibit_ && exhibit_->flat() ? View::Front : view);
}

std::optional<float> Stage::gridSpacing() const {
    return ground_.node()->visible() ? std::optional(ground_.spacing()) : std::nullopt;
}

}  // namespace s3d::viewer
