#pragma once

#include <sprite3d/formats/sheet_data.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
struct RetainedQuads;
}

/// One picture of a `SpriteBatchNode`.
struct BatchedSprite {
    FrameLayout frame{};     ///< The picture's place in the batch's texture.
    glm::vec2 position{0};   ///< The position of the anchor point, in the batch's own space.
    glm::vec2 anchor{0.5f};  ///< The anchor point: (0, 0) is the picture's bottom left, and (1, 1) its top right.
    glm::vec2 scale{1};      ///< The scale about the anchor point. A negative scale mirrors the picture.
    float rotation = 0;      ///< The rotation about the anchor point, in radians counter-clockwise.
    glm::vec4 color{1};      ///< An sRGB colour with straight alpha that multiplies the picture.
};

/// A node that draws a large and mostly static set of pictures from one texture, such as a tile map, in one draw call.
///
/// The pictures stay on the GPU, and only those near a changed index are uploaded again. So a frame has no cost for
/// each picture, even while the node moves or fades. Ordinary `Sprite` nodes are batched automatically, and do not need
/// this class.
///
/// Functions throw `std::out_of_range` for an index that is out of range.
class SpriteBatchNode : public FlatNode {
public:
    /// Makes an empty batch. The texture must not be null, and must not change its size. Set `premultiplied` if the
    /// texture's colours are already multiplied by its alpha.
    [[nodiscard]] static std::shared_ptr<SpriteBatchNode> create(std::shared_ptr<const Texture> texture,
                                                                 bool premultiplied = false);

    /// Constructs a batch as `create` does, for derived classes.
    explicit SpriteBatchNode(std::shared_ptr<const Texture> texture, bool premultiplied = false);

    /// The texture that holds all the pictures.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    /// The sprites in drawing order. The span is valid until a sprite is added or removed.
    [[nodiscard]] std::span<const BatchedSprite> sprites() const { return sprites_; }

    /// Adds a sprite on top of the others, and returns its index.
    std::size_t add(const BatchedSprite& sprite);
    /// Replaces the sprite at `index`.
    void set(std::size_t index, const BatchedSprite& sprite);
    /// Inserts a sprite before the one at `index`. All later sprites shift, and are uploaded again.
    void insert(std::size_t index, const BatchedSprite& sprite);
    /// Removes `count` sprites from `index` on. All later sprites shift, and are uploaded again.
    void remove(std::size_t index, std::size_t count = 1);
    /// Moves the sprite at index `from` to index `to`. The sprites between them shift, and are uploaded again.
    void reorder(std::size_t from, std::size_t to);
    /// Removes all sprites.
    void clear();

    /// The box around all sprites, in world space.
    [[nodiscard]] AABB boundingBox() const override;

private:
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void changed(std::size_t first, std::size_t end);

    std::shared_ptr<const Texture> texture_;
    bool premultiplied_;
    std::vector<BatchedSprite> sprites_;
    std::shared_ptr<detail::RetainedQuads> quads_;
    AABB bounds_;  // Bounds every sprite that the batch has held since it was last empty.
};

}  // namespace s3d
