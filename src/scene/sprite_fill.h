#pragma once

#include <variant>

#include "scene/frame_writer.h"

namespace s3d::detail {

using FillShape = std::variant<BarFill, RadialFill>;

/// Clips a sprite's patches to the part that is filled. The patches lie in the square from (0, 0) to (1, 1).
class FillCutter {
public:
    /// `amount` is from 0 to 1.
    FillCutter(const FillShape& shape, float amount);

    /// Writes the remainder of a patch as triangles. `unit` maps the patch's space to the world.
    void write(const Patch& patch, const Basis& unit, Pixel color, const QuadState& state, FrameWriter& writer) const;

private:
    /// A convex region: the points whose (x, y, 1) has no negative dot product with any of four lines. A line of zeros
    /// cuts nothing.
    using Region = std::array<glm::vec3, 4>;

    void addRegions(const BarFill& bar, float amount);
    void addRegions(const RadialFill& sector, float amount);

    std::array<Region, 2> regions_{};
    std::size_t regionCount_ = 0;
};

}  // namespace s3d::detail
