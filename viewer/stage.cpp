#include "stage.h"

#include <sprite3d/import/import_model.h>

namespace s3d::viewer {

Stage::Stage(const ViewOptions& options) : placement_(options.pose.placement), orbit_(scene_->camera(), options.view) {
    scene_->setBackground(options.background);

    // They turn with the camera, so that no side of the model is ever dark.
    lights_->addChild(Light::createAmbient({0.92f, 0.95f, 1}, 0.3f));
    lights_->addChild(Light::createDirectional({0.45f, -0.6f, -0.66f}, {1, 0.97f, 0.92f}, 0.72f));
    lights_->addChild(Light::createDirectional({-0.85f, 0.15f, -0.2f}, {0.8f, 0.88f, 1}, 0.16f));
    scene_->addChild(scene_->camera().shared_from_this())->addChild(lights_);
    setLit(!options.unlit);
}

void Stage::open(const std::string& path) {
    // A cache of its own, so that coming back to a file shows it as it is now.
    const std::shared_ptr<Sprite3D> sprite =
        Sprite3D::create(Assets({.reader = importModel}).model(path, {.placement = placement_}));
    for (const Warning& warning : sprite->model()->warnings()) cli::printWarning(warning);
    if (sprite->meshCount() == 0)
        cli::printWarning({WarningCode::Unsupported, {.file = path}, "it has no mesh to draw"});
    if (sprite_) sprite_->removeFromParent();
    sprite_ = scene_->addChild(sprite);
}

void Stage::frame(glm::ivec2 size) {
    // From the vertices, since the sprite's own box has slack.
    AABB box;
    for (std::size_t mesh = 0; mesh < sprite_->meshCount(); ++mesh) {
        for (const glm::vec3 corner : sprite_->mesh(mesh).triangles()) box.expand(corner);
    }
    const glm::vec2 pixels(glm::max(size, 1));
    orbit_.frame(box, pixels.x / pixels.y);
}

}  // namespace s3d::viewer
