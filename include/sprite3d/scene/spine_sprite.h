#pragma once

#include <sprite3d/animation/clip_player.h>
#include <sprite3d/assets/spine_model.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail::spine {
class Instance;
}

/// A slot, or one of its attachments by the name that clips know it by.
struct SpinePlace {
    std::string_view slot{};
    std::string_view attachment{};  ///< Empty means all of the slot's.
};

/// Where `SpineSprite::swapPart` takes from.
struct SpinePart {
    std::shared_ptr<const SpineModel> model{};  ///< Null is the sprite's own.
    std::string_view skin = "default";
    std::string_view slot{};  ///< By default the one of the same name.
    /// By default each attachment is replaced by the one of its own name, where there is one. If no name matches and
    /// the source has a single attachment, that replaces all.
    std::string_view attachment{};
};

struct SwapPictureOptions {
    /// One unit for each pixel, about the middle of the region that it replaces. By default it is stretched over that.
    /// A mesh always keeps its shape.
    bool ownSize = false;
};

struct SlotNodeOptions {
    bool hidesWithAttachment = false;  ///< It shows only while the slot has an attachment.
    bool inheritsColor = true;         ///< And opacity.
    /// What is below it takes the slot's blend mode, unless it has a blend function other than the normal one.
    bool inheritsBlendMode = true;
};

/// Replaces what clips say of a bone, in its parent's space. Constraints act afterwards.
struct BoneOverride {
    std::optional<glm::vec2> position{};
    std::optional<float> rotation{};  ///< Radians.
    std::optional<glm::vec2> scale{};
};

/// Lines of one pixel, over everything.
struct SpineDebug {
    bool bones = false;
    bool attachments = false;  ///< The edges of regions, and the triangles of meshes.
    bool shapes = false;       ///< What is not drawn: bounding boxes, clipping polygons, paths and points.
};

/// A 2D character from a Spine export. Its own space is the skeleton's, and it has no content size. To face the other
/// way, scale it by −1.
///
/// Every change shows at once, and in this sprite alone. What takes a name throws `Error` if the model lacks it, and
/// then changes nothing. The names that it returns live as long as its model.
class SpineSprite : public FlatNode {
public:
    /// The model must not be null.
    [[nodiscard]] static std::shared_ptr<SpineSprite> create(std::shared_ptr<const SpineModel> model);

    /// Its filter starts as the atlas asks. Its blend function is that of the slots whose blend mode is normal.
    explicit SpineSprite(std::shared_ptr<const SpineModel> model);
    ~SpineSprite() override;

    [[nodiscard]] const std::shared_ptr<const SpineModel>& model() const;

    /// Its layers are what Spine calls tracks, and masks name bones. Attachments and the draw order cannot fade: in
    /// each layer they come from the clip that was last played.
    [[nodiscard]] ClipPlayer& animator();
    [[nodiscard]] const ClipPlayer& animator() const;

    // Skins and parts

    void setSkin(std::string_view skin) { setSkins({skin}); }
    /// Later ones win, and the default skin lies below all. Swaps stay.
    void setSkins(const std::vector<std::string_view>& skins);
    [[nodiscard]] std::vector<std::string_view> skins() const;

    /// Whenever the slot is to show that attachment, it shows the part. A weighted mesh of another skeleton finds its
    /// bones by name. @throws Error too if one is missing, or the source has nothing to take.
    void swapPart(const SpinePlace& place, const SpinePart& part);
    /// Keeps the attachment's shape and movement. Where there is none, the picture lies on the bone, in its own size.
    /// The texture must not be null.
    void swapPicture(const SpinePlace& place, const SpriteFrame& picture, const SwapPictureOptions& options = {});
    void swapPicture(const SpinePlace& place, std::shared_ptr<const Texture> picture,
                     const SwapPictureOptions& options = {});
    /// Undoes both kinds of swap.
    void restorePart(const SpinePlace& place);
    void restoreParts();

    /// Shows that attachment, or none for an empty name, whatever the clips say. `std::nullopt` gives the slot back.
    void setAttachment(std::string_view slot, std::optional<std::string_view> attachment);
    /// The name of what the slot shows now; empty if nothing.
    [[nodiscard]] std::string_view attachment(std::string_view slot) const;

    // Nodes in the draw order

    /// A child that follows the slot's bone, and draws what is added to it right after the slot's attachment. The slot
    /// sets its colour, visibility and z-order. Each slot has one: asking again returns it, and sets its options.
    std::shared_ptr<Node> slotNode(std::string_view slot, const SlotNodeOptions& options = {});

    // The pose, in the sprite's own space

    /// Replaces the bone's earlier override; `{}` releases it.
    void overrideBone(std::string_view bone, const BoneOverride& change);
    [[nodiscard]] glm::mat4 boneTransform(std::string_view bone) const;
    /// Of a point attachment. With no attachment named, the one that the slot shows. Nothing if that is not a point.
    [[nodiscard]] std::optional<glm::mat4> pointTransform(const SpinePlace& place) const;

    /// The frontmost bounding box attachment that is shown and holds the point.
    [[nodiscard]] std::optional<SpinePlace> boxAt(glm::vec2 localPoint) const;
    /// The same for a pixel of the screen, on the terms of `hitTest`.
    [[nodiscard]] std::optional<SpinePlace> boxAt(glm::vec2 pixel, const Screen& screen) const;

    /// Around the regions and meshes of the current pose that are not transparent, before clipping.
    [[nodiscard]] AABB boundingBox() const override;

    void setDebug(const SpineDebug& debug);
    [[nodiscard]] SpineDebug debug() const;

private:
    friend class detail::spine::Instance;

    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void prefetchContent() const override;
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    std::unique_ptr<detail::spine::Instance> instance_;
};

}  // namespace s3d
