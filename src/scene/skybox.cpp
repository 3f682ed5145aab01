#include <sprite3d/scene/skybox.h>

#include <stdexcept>

#include "scene/frame_builder.h"

namespace s3d {

std::shared_ptr<Skybox> Skybox::create(std::shared_ptr<const Texture> cube) {
    return std::make_shared<Skybox>(std::move(cube));
}

Skybox::Skybox(std::shared_ptr<const Texture> cube) {
    setTexture(std::move(cube));
}

void Skybox::setTexture(std::shared_ptr<const Texture> cube) {
    if (!cube || (cube->faces().empty() && !cube->warning()))
        throw std::invalid_argument("Skybox: the texture is not a cube map; see Texture::createCube");
    cube_ = cube->faces().empty() ? Texture::createCube({cube, cube, cube, cube, cube, cube}) : std::move(cube);
}

void Skybox::addToFrame(detail::FrameBuilder& frame, const glm::vec4& color) {
    frame.setSky(*cube_, detail::NodeTree::cachedWorld(*this), color);
}

}  // namespace s3d
