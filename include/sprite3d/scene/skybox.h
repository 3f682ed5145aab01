#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// Shows a cube map, infinitely far, wherever nothing opaque of the 3D world does. The node's rotation turns it, and
/// its colour and opacity apply. Fog does not. Of several visible ones, the last in the tree shows.
class Skybox : public Node {
public:
    /// The texture must be a cube map, or a placeholder.
    [[nodiscard]] static std::shared_ptr<Skybox> create(std::shared_ptr<const Texture> cube);

    explicit Skybox(std::shared_ptr<const Texture> cube);

    void setTexture(std::shared_ptr<const Texture> cube);
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return cube_; }

private:
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;

    std::shared_ptr<const Texture> cube_;
};

}  // namespace s3d
