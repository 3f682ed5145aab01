#pragma once

#include <sprite3d/scene/spine_sprite.h>

#include "animation/spine/skeleton_pose.h"
#include "assets/spine_state.h"

namespace s3d::detail::spine {

/// The skins and swaps of one sprite, and the `ResolvedSkin` that follows from them. A call that throws changes
/// nothing.
class SkinSet {
public:
    explicit SkinSet(const ModelState& model) : model_(&model) {}

    void setSkins(const std::vector<std::string_view>& names);
    [[nodiscard]] std::span<const std::uint32_t> skins() const { return skins_; }
    void swapPart(const SpinePlace& place, const SpinePart& part);
    void swapPicture(const SpinePlace& place, const SpriteFrame& frame, const SwapPictureOptions& options);
    void restore(const SpinePlace& place);
    void restoreAll();
    [[nodiscard]] bool hasSwaps() const { return !swappedParts_.empty() || !swappedPictures_.empty(); }

    /// Rebuilds the resolved skin. After any change, this must be called before `resolvedSkin` and `pictureIn`.
    void resolve();
    [[nodiscard]] const ResolvedSkin& resolvedSkin() const { return resolvedSkin_; }
    SPRITE3D_ALWAYS_INLINE void prefetchPictures() const { prefetchItems(pictures_); }
    /// The picture of a slot, which must show a region or a mesh.
    [[nodiscard]] const Picture& pictureIn(const SlotState& slot) const {
        const std::span frames = pictures_[slot.key];
        return frames[std::min<std::size_t>(slot.frame, frames.size() - 1)];
    }

private:
    struct SwappedPart {
        /// The model that the part comes from; null if that is the sprite's own.
        std::shared_ptr<const SpineModel> owner;
        std::uint32_t skin;
        Attachment attachment;
        std::span<const Picture> pictures;
    };

    struct SwappedPicture {
        SpriteFrame frame;
        bool ownSize;
        Picture picture;
        Attachment attachment{};  ///< The attachment that shows the picture, which `resolve` makes.
    };

    [[nodiscard]] std::vector<std::uint32_t> keysAt(const SpinePlace& place) const;
    [[nodiscard]] SwappedPart take(const SpinePart& part, std::uint32_t skin, std::uint32_t attachment) const;
    void applyEntry(const Skin::Entry& entry);
    void activateBone(std::uint32_t bone);
    void activateFor(std::uint32_t key, const SwappedPart& part);
    void applyPicture(std::uint32_t key, SwappedPicture& own);

    const ModelState* model_;
    std::vector<std::uint32_t> skins_;
    std::map<std::uint32_t, SwappedPart> swappedParts_;        // Keyed by attachment key.
    std::map<std::uint32_t, SwappedPicture> swappedPictures_;  // Keyed by attachment key.
    std::vector<std::span<const Picture>> pictures_;           // Indexed by attachment key.
    ResolvedSkin resolvedSkin_;
};

}  // namespace s3d::detail::spine
