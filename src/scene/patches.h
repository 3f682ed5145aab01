#pragma once

#include <array>

#include <sprite3d/scene/sprite.h>

#include "scene/basis.h"
#include "scene/draw_list.h"

// Turns sprite frames into textured rectangles in a node's plane.
namespace s3d::detail {

/// Writes the quad for the square from (0, 0) to (1, 1) in the plane z = 0 of `space`. The quad is filled in place,
/// since copying a temporary would stall on these small stores.
SPRITE3D_ALWAYS_INLINE void writeUnitSquare(const Basis& space, Pixel color, Float4 uv, Quad& quad) {
    // In this order, each vector's fourth lane lands on a member that is written afterwards.
    auto* const bytes = reinterpret_cast<std::byte*>(&quad);
    store(space.origin, bytes + offsetof(Quad, origin));
    store(space.x, bytes + offsetof(Quad, across));
    store(space.y, bytes + offsetof(Quad, up));
    quad.color = color;
    store(uv, &quad.uv);
}

/// A parallelogram in a plane, and the part of a texture that it shows.
struct Patch {
    glm::vec2 origin;
    glm::vec2 across;  ///< The side along which U runs. V runs along `up`.
    glm::vec2 up;
    glm::vec4 uv;  ///< U and V at the origin, and at the opposite corner.

    /// The patch scaled, rotated to `direction` and moved, in that order.
    [[nodiscard]] Patch placed(glm::vec2 scale, glm::vec2 direction, glm::vec2 position) const {
        const glm::mat2 axes(direction * scale.x, glm::vec2(-direction.y, direction.x) * scale.y);
        return {position + axes * origin, axes * across, axes * up, uv};
    }

    /// Writes the patch as a quad in the plane z = 0 of `space`.
    SPRITE3D_ALWAYS_INLINE void writeQuad(const Basis& space, Pixel color, Quad& quad) const {
        const auto side = [&space](glm::vec2 own) { return space.x * own.x + space.y * own.y; };
        writeUnitSquare({side(across), side(up), space.z, space.origin + side(origin)}, color, load(uv), quad);
    }
};

struct FrameFit {
    glm::vec2 size;  ///< The size that the untrimmed picture is to fill.
    glm::bvec2 flipped{false};
    Insets borders{};
};

/// Fits a sprite frame into a rectangle. Writes one patch, or up to nine with borders, and returns their number.
std::size_t fitFrame(const FrameLayout& layout, glm::vec2 textureSize, const FrameFit& fit,
                     std::array<Patch, 9>& patches);

}  // namespace s3d::detail
