#include <sprite3d/scene/skybox.h>

#include <stdexcept>

#include "scene/frame_writer.h"
#include "scene/node_kind.h"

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

detail::Extent Skybox::contentExtent() const {
    return detail::Extent::unbounded();
}

void Skybox::addToFrame(const detail::DrawContext& context) {
    context.writer.setSky(cube_.get(), context.world, context.color);
}

}  // namespace s3d
