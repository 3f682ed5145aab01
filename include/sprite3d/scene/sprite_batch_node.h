#pragma once

#include <sprite3d/formats/sheet_data.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
struct RetainedQuads;
}

/// One picture of a `SpriteBatchNode`, in that node's space.
struct BatchedSprite {
    FrameLayout frame{};
    glm::vec2 position{0};
    glm::vec2 anchor{0.5f};
    glm::vec2 scale{1};  ///< Negative mirrors it.
    float rotation = 0;
    glm::vec4 color{1};
};

/// A large and mostly still set of pictures from one texture, such as a tile map, drawn in order by one draw call.
///
/// They stay on the GPU, and only those near a change are sent again. So a frame costs nothing for each, also while
/// the node itself moves or fades. Ordinary sprites merge by themselves, and need none of this.
///
/// An index that is out of range throws `std::out_of_range`.
class SpriteBatchNode : public FlatNode {
public:
    /// The texture must not be null, nor change its size. See `SpriteFrame::premultiplied`.
    [[nodiscard]] static std::shared_ptr<SpriteBatchNode> create(std::shared_ptr<const Texture> texture,
                                                                 bool premultiplied = false);

    explicit SpriteBatchNode(std::shared_ptr<const Texture> texture, bool premultiplied = false);

    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }
    [[nodiscard]] std::span<const BatchedSprite> sprites() const { return sprites_; }

    /// On top of the others. Returns its index.
    std::size_t add(const BatchedSprite& sprite);
    void set(std::size_t index, const BatchedSprite& sprite);
    /// These three shift the sprites between, which must then be sent again.
    void insert(std::size_t index, const BatchedSprite& sprite);
    void remove(std::size_t index, std::size_t count = 1);
    void reorder(std::size_t from, std::size_t to);
    void clear();

    /// Around all its sprites.
    [[nodiscard]] AABB boundingBox() const override;

private:
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void changed(std::size_t first, std::size_t end);

    std::shared_ptr<const Texture> texture_;
    bool premultiplied_;
    std::vector<BatchedSprite> sprites_;
    std::shared_ptr<detail::RetainedQuads> quads_;
    AABB reach_;  // Of all the sprites that it has held since it was last empty.
};

}  // namespace s3d
