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
    /// `textureSize` is the size of the page to which the region's pixel coordinates refer.
    [[nodiscard]] static Picture of(const AtlasRegion& region, const Texture& texture, glm::vec2 textureSize,
                                    bool premultiplied);
    [[nodiscard]] static Picture of(const SpriteFrame& frame);

    const Texture* texture;
    bool premultiplied;
    Transform2 toTexture{};
    glm::vec2 keptFrom{0};  ///< The corners of the rectangle that trimming left, in the picture's own coordinates.
    glm::vec2 keptTo{1};
};

using PageLoader = std::function<std::shared_ptr<const Texture>(const std::string& file)>;

/// The private data of a `SpineModel`.
struct ModelState {
    /// `loadPage` must not return null.
    ModelState(SkeletonData skeleton, const Atlas& atlas, std::optional<bool> premultiplied,
               const PageLoader& loadPage);

    // These look up an index by name, and throw Error if the name is unknown.
    [[nodiscard]] std::uint32_t bone(std::string_view name) const;
    [[nodiscard]] std::uint32_t slot(std::string_view name) const;
    [[nodiscard]] std::uint32_t skin(std::string_view name) const;
    [[nodiscard]] std::uint32_t key(std::uint32_t ofSlot, std::string_view name) const;

    SkeletonData data;
    std::string atlasFile;
    SkeletonClips clips;
    std::vector<std::shared_ptr<const Texture>> textures;
    /// Indexed by attachment and then by frame. An attachment's list ends at the first frame that the atlas lacks,
    /// which shows a placeholder.
    std::vector<std::vector<Picture>> pictures;
    Filter filter = Filter::Linear;
    float radius = 0;  ///< The radius of the skeleton's bounding circle; see `boundSkeleton`.
};

}  // namespace s3d::detail::spine
