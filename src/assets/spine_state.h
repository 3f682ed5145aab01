#pragma once

#include <functional>

#include <sprite3d/assets/spine_model.h>
#include <sprite3d/assets/sprite_sheet.h>

#include "animation/spine/skeleton_clips.h"
#include "formats/spine/atlas.h"
#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// A picture within a texture. Its own coordinates run from (0, 0) at the top left, before trimming, to (1, 1).
struct Picture {
    /// `textureSize` is what the region's pixels count in.
    [[nodiscard]] static Picture of(const AtlasRegion& region, const Texture& texture, glm::vec2 textureSize,
                                    bool premultiplied);
    [[nodiscard]] static Picture of(const SpriteFrame& frame);

    const Texture* texture;
    bool premultiplied;
    Transform2 toTexture{};
    glm::vec2 keptFrom{0};  ///< The corners of what trimming left.
    glm::vec2 keptTo{1};
};

using PageLoader = std::function<std::shared_ptr<const Texture>(const std::string& file)>;

/// The inside of a `SpineModel`.
struct ModelState {
    /// `loadPage` must not return null.
    ModelState(SkeletonData skeleton, const Atlas& atlas, std::optional<bool> premultiplied,
               const PageLoader& loadPage);

    // Each throws Error if there is none of that name.
    [[nodiscard]] std::uint32_t bone(std::string_view name) const;
    [[nodiscard]] std::uint32_t slot(std::string_view name) const;
    [[nodiscard]] std::uint32_t skin(std::string_view name) const;
    [[nodiscard]] std::uint32_t key(std::uint32_t ofSlot, std::string_view name) const;

    SkeletonData data;
    std::string atlasFile;
    SkeletonClips clips;
    std::vector<std::shared_ptr<const Texture>> textures;
    /// By attachment and frame. They end with the first frame that the atlas lacks, which shows a placeholder.
    std::vector<std::vector<Picture>> pictures;
    Filter filter = Filter::Linear;
    float radius = 0;  ///< See `boundSkeleton`.
};

}  // namespace s3d::detail::spine
