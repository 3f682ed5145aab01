#pragma once

#include <sprite3d/sprite3d.h>

namespace s3d::viewer {

/// A grid that catches the shadow of one light, and is otherwise see-through.
class Ground {
public:
    /// The light that casts the shadow must have this bit in its mask, and no other directional light may.
    static constexpr LightMask lightBit = 1;

    Ground();

    /// Places the grid under the box, with lines a power of ten apart. `sunlight` is the light that falls on the grid
    /// where there is no shadow.
    void fit(const AABB& box, float sunlight);
    /// The distance between the thin lines.
    [[nodiscard]] float spacing() const { return spacing_; }
    [[nodiscard]] const std::shared_ptr<Sprite3D>& node() const { return plane_; }

private:
    std::shared_ptr<Sprite3D> plane_;
    float spacing_ = 1;
};

}  // namespace s3d::viewer
