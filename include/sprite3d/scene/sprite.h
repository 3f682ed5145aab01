#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// A textured rectangle that fills the node's content size, seen from both sides and never lit. Its anchor point
/// starts at its middle. Neighbours with one texture and filter share a draw call.
class Sprite : public Node {
public:
    /// With a null texture it is a rectangle of the node's colour, once it has a content size.
    [[nodiscard]] static std::shared_ptr<Sprite> create(std::shared_ptr<const Texture> texture);

    explicit Sprite(std::shared_ptr<const Texture> texture);

    /// Unless it is null, this also sets the content size to the texture's.
    void setTexture(std::shared_ptr<const Texture> texture);
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }

    /// `Filter::Linear` by default.
    void setFilter(Filter filter) { filter_ = filter; }
    [[nodiscard]] Filter filter() const { return filter_; }

    [[nodiscard]] AABB boundingBox() const override;

private:
    void addToFrame(detail::FrameBuilder& frame, const glm::vec4& color) override;

    std::shared_ptr<const Texture> texture_;
    Filter filter_ = Filter::Linear;
};

}  // namespace s3d
