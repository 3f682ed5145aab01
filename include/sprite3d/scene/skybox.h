#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// A node that draws a cube map infinitely far away, behind everything opaque in the 3D world.
///
/// The node's rotation, colour and opacity apply to the sky, and fog does not. Of several visible skyboxes, the last in
/// the tree is drawn.
class Skybox : public Node {
public:
    /// Makes a skybox; see `Texture::createCube`.
    /// @throws std::invalid_argument unless the texture is a cube map or a placeholder.
    [[nodiscard]] static std::shared_ptr<Skybox> create(std::shared_ptr<const Texture> cube);

    /// Constructs a skybox as `create` does, for derived classes.
    explicit Skybox(std::shared_ptr<const Texture> cube);

    /// Replaces the cube map.
    /// @throws std::invalid_argument unless the texture is a cube map or a placeholder.
    void setTexture(std::shared_ptr<const Texture> cube);
    /// The sky's cube map.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return cube_; }

private:
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;

    std::shared_ptr<const Texture> cube_;
};

}  // namespace s3d
