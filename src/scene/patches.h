#pragma once

#include <array>

#include <sprite3d/scene/sprite.h>

#include "scene/basis.h"
#include "scene/draw_list.h"

// From frames to rectangles in a node's plane.
namespace s3d::detail {

/// A parallelogram, and the part of a texture on it.
struct Patch {
    glm::vec2 origin;
    glm::vec2 across;  ///< The way that U runs, as `up` is V's.
    glm::vec2 up;
    glm::vec4 uv;  ///< U and V at the origin, and at the opposite corner.

    /// Scaled, turned to `direction` and moved, in that order.
    [[nodiscard]] Patch placed(glm::vec2 scale, glm::vec2 direction, glm::vec2 position) const {
        const glm::mat2 axes(direction * scale.x, glm::vec2(-direction.y, direction.x) * scale.y);
        return {position + axes * origin, axes * across, axes * up, uv};
    }

    /// In the plane z = 0 of a space. It writes in place, since a copy would have to wait for these small stores.
    SPRITE3D_ALWAYS_INLINE void writeQuad(const Basis& space, Pixel color, Quad& quad) const {
        const auto write = [](Float4 lanes, glm::vec3& to) { to = {lanes[0], lanes[1], lanes[2]}; };
        const Patch own = *this;
        write(space.origin + space.x * own.origin.x + space.y * own.origin.y, quad.origin);
        write(space.x * own.across.x + space.y * own.across.y, quad.across);
        write(space.x * own.up.x + space.y * own.up.y, quad.up);
        quad.color = color;
        quad.uv = own.uv;
    }
};

struct FrameFit {
    glm::vec2 size;  ///< That the untrimmed picture is to fill.
    glm::bvec2 flipped{false};
    Insets borders{};
};

/// Writes one patch, or up to nine with borders, and returns how many.
std::size_t fitFrame(const FrameLayout& layout, glm::vec2 textureSize, const FrameFit& fit,
                     std::array<Patch, 9>& patches);

}  // namespace s3d::detail
