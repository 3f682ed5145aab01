#pragma once

#include <algorithm>
#include <vector>

#include <sprite3d/render/renderer.h>

namespace s3d::detail {

/// Guesses where frames begin, which a renderer is not told: in each frame a game may render a mirror, a map and two
/// players' views. A frame begins when the same picture is rendered again.
class FrameCounter {
public:
    /// Identifies one render call. The pointers are only compared, and never dereferenced.
    struct Picture {
        const Scene* scene;
        const Texture* target;
        glm::ivec2 origin;

        friend bool operator==(const Picture&, const Picture&) = default;
    };

    FrameCounter() { pictures_.reserve(mostPictures); }

    [[nodiscard]] bool beginsFrame(const Picture& picture) {
        const bool begins = pictures_.size() == mostPictures || std::ranges::count(pictures_, picture) > 0;
        if (begins) pictures_.clear();
        pictures_.push_back(picture);
        return begins;
    }

private:
    /// A frame also begins after this many pictures, for a program that never renders the same picture twice.
    static constexpr std::size_t mostPictures = 16;

    std::vector<Picture> pictures_;
};

}  // namespace s3d::detail
