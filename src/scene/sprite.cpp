#include <sprite3d/scene/sprite.h>

#include "scene/frame_builder.h"

namespace s3d {

std::shared_ptr<Sprite> Sprite::create(std::shared_ptr<const Texture> texture) {
    return std::make_shared<Sprite>(std::move(texture));
}

Sprite::Sprite(std::shared_ptr<const Texture> texture) {
    setAnchorPoint({0.5f, 0.5f});
    setTexture(std::move(texture));
}

void Sprite::setTexture(std::shared_ptr<const Texture> texture) {
    texture_ = std::move(texture);
    if (texture_) setContentSize(texture_->size());
}

AABB Sprite::boundingBox() const {
    AABB content;
    content.expand(glm::vec3(0));
    content.expand(glm::vec3(contentSize(), 0));
    return content.transformed(detail::NodeTree::world(*this));
}

void Sprite::addToFrame(detail::FrameBuilder& frame, const glm::vec4& color) {
    if (!(color.a > 0)) return;
    frame.addQuad(detail::NodeTree::cachedWorld(*this), contentSize(), {0, 1, 1, 0}, color, {texture_.get(), filter_});
}

}  // namespace s3d
