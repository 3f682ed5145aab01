#pragma once

#include <sprite3d/assets/sprite_sheet.h>

namespace s3d::detail {

/// Gathers the frames whose names start with a prefix, from one sheet or several.
class FrameRun {
public:
    explicit FrameRun(std::string_view prefix) : prefix_(prefix) {}

    /// The sheet must outlive this object. Of two frames with one name, the first is kept.
    void add(const SpriteSheet& sheet);
    /// The frames in natural order, so that "run2" comes before "run10". Aliases count only if no name matches.
    [[nodiscard]] std::vector<SpriteFrame> frames() const;

private:
    /// Frames in natural order: sorted by a key in which numbers compare by value, and then by name.
    using Matches = std::map<std::pair<std::string, std::string_view>, const SpriteFrame*>;

    std::string_view prefix_;
    Matches byName_;
    Matches byAlias_;
};

}  // namespace s3d::detail
