#pragma once

#include "support/studio.h"

namespace s3d::test {

/// A whole file from its members but the first.
[[nodiscard]] std::string skeletonJson(std::string_view members, std::string_view version = "4.2.11");

/// "doll.json", "doll.png" with `quarters()`, and a "doll.atlas" with the regions "red", "green", "blue" and "white",
/// and "all" for the whole page.
[[nodiscard]] std::shared_ptr<MemoryFileSource> skeletonFiles(std::string_view members,
                                                              std::string_view version = "4.2.11");

[[nodiscard]] std::shared_ptr<SpineSprite> spriteFrom(std::string_view members, std::string_view version = "4.2.11");

/// Plays a clip once, from that time.
void poseAt(SpineSprite& sprite, const ClipRef& clip, double time);

/// Where a point of a bone lies in the skeleton.
[[nodiscard]] glm::vec3 pointOf(const SpineSprite& sprite, std::string_view bone, glm::vec2 point = {0, 0});

/// A studio with skeletons at the middle of its picture.
class SpineStudio : public Studio {
public:
    std::shared_ptr<SpineSprite> add(std::shared_ptr<SpineSprite> sprite);
    /// Draws, and returns the pixel to the upper right of a point of the skeletons' space.
    [[nodiscard]] Pixel at(int x, int y) { return picture().at(32 + x, 31 - y); }
};

}  // namespace s3d::test
