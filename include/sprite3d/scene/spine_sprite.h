#pragma once

#include <sprite3d/animation/clip_player.h>
#include <sprite3d/assets/spine_model.h>
#include <sprite3d/assets/sprite_sheet.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail::spine {
class Instance;
}

/// Names a slot of a Spine skeleton, or one attachment of that slot.
struct SpinePlace {
    std::string_view slot{};  ///< The slot's name.
    /// The name by which clips refer to the attachment. Empty means all of the slot's attachments.
    std::string_view attachment{};
};

/// The source from which `SpineSprite::swapPart` takes attachments.
struct SpinePart {
    std::shared_ptr<const SpineModel> model{};  ///< The source skeleton. Null means the sprite's own.
    std::string_view skin = "default";          ///< The name of the source skin.
    /// The name of the source slot. Empty means the slot with the name of the slot being changed.
    std::string_view slot{};
    /// The name of the source attachment. If empty, each attachment is replaced by the source's attachment of the same
    /// name, where there is one. If no name matches and the source has a single attachment, that one replaces all.
    std::string_view attachment{};
};

/// Options for `SpineSprite::swapPicture`.
struct SwapPictureOptions {
    /// Draws the picture at one unit for each pixel, centred on the region that it replaces. If false, the picture is
    /// stretched over that region. A mesh attachment always keeps its shape.
    bool ownSize = false;
};

/// Options for `SpineSprite::slotNode`.
struct SlotNodeOptions {
    bool hidesWithAttachment = false;  ///< Shows the node only while the slot has an attachment.
    bool inheritsColor = true;         ///< Gives the node the slot's colour and opacity.
    /// Gives the node's descendants the slot's blend mode, except those whose own blend function is not the normal one.
    bool inheritsBlendMode = true;
};

/// Values that replace a Spine bone's animated ones, in the space of the bone's parent. Constraints apply afterwards.
/// An empty member is left to the clips.
struct BoneOverride {
    std::optional<glm::vec2> position{};  ///< The bone's position.
    std::optional<float> rotation{};      ///< The bone's rotation, in radians counter-clockwise.
    std::optional<glm::vec2> scale{};     ///< The bone's scale.
};

/// Selects the debugging lines of a `SpineSprite`, which are one pixel wide and drawn over everything.
struct SpineDebug {
    bool bones = false;        ///< Draws the bones.
    bool attachments = false;  ///< Draws the edges of regions and the triangles of meshes.
    bool shapes = false;  ///< Draws the invisible attachments: bounding boxes, clipping polygons, paths and points.
};

/// A node that draws and animates a 2D character from a Spine export.
///
/// The node's own space is the skeleton's, and the node has no content size. To face the other way, scale X by −1.
/// Every change shows immediately, and affects only this sprite.
///
/// Functions that take a name throw `Error` if the model lacks that name, and then change nothing. Returned names are
/// valid for as long as the model lives.
class SpineSprite : public FlatNode {
public:
    /// Makes a sprite in the setup pose. The model must not be null.
    ///
    /// The sprite's filter starts as the atlas asks. The sprite's blend function applies to the slots whose blend mode
    /// is normal.
    [[nodiscard]] static std::shared_ptr<SpineSprite> create(std::shared_ptr<const SpineModel> model);

    /// Constructs a sprite as `create` does, for derived classes.
    explicit SpineSprite(std::shared_ptr<const SpineModel> model);
    ~SpineSprite() override;

    /// The model that the sprite shows.
    [[nodiscard]] const std::shared_ptr<const SpineModel>& model() const;

    /// The player of the sprite's animations. Its layers are what Spine calls tracks, and its masks name bones.
    /// Attachments and the draw order cannot fade: in each layer they come from the clip that was last played.
    [[nodiscard]] ClipPlayer& animator();
    /// The player of the sprite's animations, for reading.
    [[nodiscard]] const ClipPlayer& animator() const;

    /// @name Skins and parts
    /// @{

    /// Puts on one skin, in place of all others but the default skin; see `setSkins`.
    void setSkin(std::string_view skin) { setSkins({skin}); }
    /// Puts on several skins, in place of the current ones. Later skins override earlier ones, and the default skin
    /// lies below all. Swapped parts and pictures stay.
    void setSkins(const std::vector<std::string_view>& skins);
    /// The names of the skins that are on.
    [[nodiscard]] std::vector<std::string_view> skins() const;

    /// Replaces attachments by those of another skin, slot or skeleton: whenever the slot would show `place`, it shows
    /// `part` instead. A weighted mesh of another skeleton finds its bones by name.
    /// @throws Error if one of those bones is missing, or the source has nothing to take.
    void swapPart(const SpinePlace& place, const SpinePart& part);
    /// Replaces the picture of attachments by a frame, and keeps their shape and movement. In a slot without
    /// attachments, the picture lies on the bone at its own size. The frame's texture must not be null.
    void swapPicture(const SpinePlace& place, const SpriteFrame& picture, const SwapPictureOptions& options = {});
    /// Replaces the picture of attachments by a whole texture, which must not be null. The attachments keep their shape
    /// and movement.
    void swapPicture(const SpinePlace& place, std::shared_ptr<const Texture> picture,
                     const SwapPictureOptions& options = {});
    /// Undoes `swapPart` and `swapPicture` for a slot, or for one of its attachments.
    void restorePart(const SpinePlace& place);
    /// Undoes `swapPart` and `swapPicture` for all slots.
    void restoreParts();

    /// Makes a slot show an attachment, whatever the clips say. An empty name shows nothing, and `std::nullopt` gives
    /// the slot back to the clips.
    void setAttachment(std::string_view slot, std::optional<std::string_view> attachment);
    /// The name of the attachment that a slot shows now; empty if the slot shows nothing.
    [[nodiscard]] std::string_view attachment(std::string_view slot) const;

    /// @}
    /// @name Nodes in the draw order
    /// @{

    /// A child node that follows a slot's bone, and whose children are drawn right after the slot's attachment. The
    /// slot controls the node's colour, visibility and z-order. Each slot has one such node: asking again returns the
    /// same node, and sets its options.
    std::shared_ptr<Node> slotNode(std::string_view slot, const SlotNodeOptions& options = {});

    /// @}
    /// @name The pose
    /// @{

    /// Overrides a bone's animated values, in place of any earlier override. `{}` gives the bone back to the clips.
    void overrideBone(std::string_view bone, const BoneOverride& change);
    /// The matrix from a bone's space to the sprite's own space, in the current pose.
    [[nodiscard]] glm::mat4 boneTransform(std::string_view bone) const;
    /// The matrix from a point attachment's space to the sprite's own space. If `place` names no attachment, the slot's
    /// current attachment is used. Empty if the attachment is not a point.
    [[nodiscard]] std::optional<glm::mat4> pointTransform(const SpinePlace& place) const;

    /// The frontmost shown bounding box attachment that contains a point in the sprite's own space, or empty if there
    /// is none.
    [[nodiscard]] std::optional<SpinePlace> boxAt(glm::vec2 localPoint) const;
    /// The frontmost shown bounding box attachment under a pixel of the screen. Empty if there is none, or if the
    /// sprite is hidden, clipped there or in no scene.
    [[nodiscard]] std::optional<SpinePlace> boxAt(glm::vec2 pixel, const Screen& screen) const;

    /// The box in world space around the regions and meshes of the current pose, before clipping. Fully transparent
    /// attachments are left out.
    [[nodiscard]] AABB boundingBox() const override;

    /// Selects the debugging lines to draw; none by default.
    void setDebug(const SpineDebug& debug);
    /// The debugging lines that are drawn.
    [[nodiscard]] SpineDebug debug() const;

    /// @}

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
