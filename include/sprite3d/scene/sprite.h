#pragma once

#include <sprite3d/animation/animator.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
class Flipbook;
struct SpriteShape;
}  // namespace detail

/// The borders of a nine-slice sprite, in pixels of the untrimmed picture; see `Sprite::setNineSlice`.
struct Insets {
    float left = 0;    ///< The width of the left border.
    float bottom = 0;  ///< The height of the bottom border.
    float right = 0;   ///< The width of the right border.
    float top = 0;     ///< The height of the top border.

    /// Compares all members.
    friend bool operator==(const Insets&, const Insets&) = default;
};

/// Options for `Sprite::play`.
struct FrameAnimationOptions {
    double framesPerSecond = 12;   ///< The frame rate, which must be above 0.
    Repeat repeat = Repeat::Loop;  ///< What the animation does after its last frame.
    /// Called in `Scene::update` when an animation that plays once has ended, but not if it is stopped or replaced
    /// earlier. The function may change or remove any node.
    std::function<void()> onFinish{};
};

/// A fill in the shape of a growing rectangle, as for a health bar; see `Sprite::setBarFill`.
struct BarFill {
    /// The point from which the bar grows: (0, 0) is the sprite's bottom left, and (1, 1) its top right.
    glm::vec2 origin{0};
    /// Whether the bar grows along X and along Y. Along an axis that is false, the bar has its full size.
    glm::bvec2 axes{true, false};
};

/// A fill that sweeps round like the hand of a clock, as for a cooldown; see `Sprite::setRadialFill`. Angles are
/// measured as if the sprite were square.
struct RadialFill {
    glm::vec2 center{0.5f};  ///< The middle of the sweep: (0, 0) is the sprite's bottom left, and (1, 1) its top right.
    float startAngle = 0;    ///< Where the sweep starts, in radians counter-clockwise from straight up.
    bool clockwise = true;   ///< Whether the visible sector grows clockwise.
};

/// A node that draws a 2D picture, which fills the node's content size. The anchor point starts at the middle.
class Sprite : public FlatNode {
public:
    /// Makes a sprite with the size of a texture. With a null texture, the sprite is a rectangle in the node's colour,
    /// which shows after `setContentSize`.
    [[nodiscard]] static std::shared_ptr<Sprite> create(std::shared_ptr<const Texture> texture);
    /// Makes a sprite that shows a part of a texture, as `setFrame` does.
    [[nodiscard]] static std::shared_ptr<Sprite> create(const SpriteFrame& frame);

    /// Constructs a sprite as `create` does, for derived classes.
    explicit Sprite(std::shared_ptr<const Texture> texture = nullptr);
    ~Sprite() override;

    /// Shows a whole texture, and stops any frame animation. The content size becomes the texture's size, unless the
    /// texture is null or the sprite is nine-sliced.
    void setTexture(std::shared_ptr<const Texture> texture);
    /// The texture that the sprite shows all or a part of, or null.
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }

    /// Shows a part of a texture, and stops any frame animation. The content size becomes the picture's size before
    /// trimming, unless the sprite is nine-sliced. If the frame has an anchor, that becomes the anchor point.
    void setFrame(const SpriteFrame& frame);
    /// The frame that the sprite shows now, without its anchor.
    [[nodiscard]] SpriteFrame frame() const;

    /// Mirrors the picture within the content size. Children are not mirrored.
    void setFlipped(bool horizontally, bool vertically = false);
    /// Whether the picture is mirrored horizontally (x) and vertically (y).
    [[nodiscard]] glm::bvec2 flipped() const;

    /// Sets borders that keep their size while only the middle of the picture stretches to the content size. The
    /// borders shrink if the content size is too small for them. All zeros, the default, turn nine-slicing off.
    void setNineSlice(const Insets& borders);
    /// The borders of the nine-slicing, which are all zero if it is off.
    [[nodiscard]] Insets nineSlice() const;

    /// Shows only a share of the picture, which is cropped and not squeezed. The amount is clamped from 0 to 1, and is
    /// 1 by default.
    void setFillAmount(float amount);
    /// The share of the picture that shows, from 0 to 1.
    [[nodiscard]] float fillAmount() const;
    /// Makes `setFillAmount` show a rectangle of the picture. The default fill is a bar that grows from the left.
    void setBarFill(const BarFill& bar);
    /// Makes `setFillAmount` show a sector of the picture.
    void setRadialFill(const RadialFill& sector);

    /// Plays a frame animation (a flipbook), which advances in `Scene::update` until it ends or a texture or a frame is
    /// set.
    /// @throws std::invalid_argument if there are no frames, or the rate is not above 0.
    void play(std::vector<SpriteFrame> frames, const FrameAnimationOptions& options = {});
    /// Stops the frame animation, and keeps showing the current frame.
    void stop();
    /// True until the frame animation is stopped, or has ended after playing once.
    [[nodiscard]] bool playing() const;

private:
    friend class detail::Flipbook;
    friend struct detail::SpriteShape;

    detail::SpriteShape& shape();
    void show(const SpriteFrame& frame);

    [[nodiscard]] detail::NodeTraits nodeTraits() const override;
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    // Null while the sprite has only ever shown a whole texture, without flips, borders or a fill.
    std::unique_ptr<detail::SpriteShape> shape_;
    std::shared_ptr<const Texture> texture_;
};

}  // namespace s3d
