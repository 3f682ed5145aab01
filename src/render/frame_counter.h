#pragma once

#include <algorithm>
#include <vector>

#include <sprite3d/render/renderer.h>

namespace s3d::detail {

/// Finds where frames begin, which a renderer is not told: a game may draw a mirror, a map and two players' views for
/// each. A frame begins when a picture comes round again.
class FrameCounter {
public:
    /// The pointers are only compared.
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
    /// For a program that never draws the same picture twice.
    static constexpr std::size_t mostPictures = 16;

    std::vector<Picture> pictures_;
};

}  // namespace s3d::detail
