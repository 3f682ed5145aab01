#pragma once

#include <sprite3d/animation/animator.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
class Flipbook;
struct SpriteShape;
}  // namespace detail

/// In pixels of the untrimmed picture.
struct Insets {
    float left = 0;
    float bottom = 0;
    float right = 0;
    float top = 0;

    friend bool operator==(const Insets&, const Insets&) = default;
};

struct FrameAnimationOptions {
    double framesPerSecond = 12;  ///< Above 0.
    Repeat repeat = Repeat::Loop;
    /// Called in `Scene::update` when frames that play once have had their time, but not if they are stopped or
    /// replaced before. It may do anything to any node.
    std::function<void()> onFinish{};
};

/// A sprite that fills as a rectangle, for a health bar.
struct BarFill {
    glm::vec2 origin{0};           ///< Where it grows from: (0, 0) is the bottom left, and (1, 1) the top right.
    glm::bvec2 axes{true, false};  ///< Whether it grows along X and along Y. Along the other it is whole.
};

/// A sprite that fills as the hand of a clock sweeps it, for a cooldown. Angles are as if the sprite were square.
struct RadialFill {
    glm::vec2 center{0.5f};  ///< (0, 0) is the bottom left, and (1, 1) the top right.
    float startAngle = 0;    ///< Radians, counter-clockwise from straight up.
    bool clockwise = true;   ///< The way in which the part that shows grows.
};

/// A picture that fills the node's content size. Its anchor point starts at its middle.
class Sprite : public FlatNode {
public:
    /// With a null texture it is a rectangle of the node's colour, once it has a content size.
    [[nodiscard]] static std::shared_ptr<Sprite> create(std::shared_ptr<const Texture> texture);
    [[nodiscard]] static std::shared_ptr<Sprite> create(const SpriteFrame& frame);

    explicit Sprite(std::shared_ptr<const Texture> texture = nullptr);
    ~Sprite() override;

    /// Shows all of it. Unless it is null or the sprite is nine-sliced, this sets the content size to the texture's.
    void setTexture(std::shared_ptr<const Texture> texture);
    [[nodiscard]] const std::shared_ptr<const Texture>& texture() const { return texture_; }

    /// The same for a part of a texture, with the size that the picture had before trimming.
    void setFrame(const SpriteFrame& frame);
    [[nodiscard]] SpriteFrame frame() const;

    /// Mirrors the picture within the content size. Children stay as they are.
    void setFlipped(bool horizontally, bool vertically = false);
    [[nodiscard]] glm::bvec2 flipped() const;

    /// These borders keep their size, and only the middle stretches to the content size. Where that is too small for
    /// them, they shrink. All zeros turn it off.
    void setNineSlice(const Insets& borders);
    [[nodiscard]] Insets nineSlice() const;

    /// Shows only a share of the picture, which is cut off and not squeezed. It is clamped from 0 to 1, the default.
    void setFillAmount(float amount);
    /// The share of the picture that shows.
    [[nodiscard]] float fillAmount() const;
    /// Has that share be a bar. By default it is one that grows from the left.
    void setBarFill(const BarFill& bar);
    /// Has that share be a sector.
    void setRadialFill(const RadialFill& sector);

    /// Shows the frames in turn, as `Scene::update` moves time, until a texture or a frame is set. There must be one.
    void play(std::vector<SpriteFrame> frames, const FrameAnimationOptions& options = {});
    /// Keeps the current frame.
    void stop();
    /// False too once frames that play once have had their time.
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

    std::unique_ptr<detail::SpriteShape> shape_;  // Null for a whole texture, shown plainly.
    std::shared_ptr<const Texture> texture_;
};

}  // namespace s3d
