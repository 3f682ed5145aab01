#pragma once

#include <array>

#include <sprite3d/scene/sprite.h>

#include "scene/basis.h"
#include "scene/draw_list.h"

// From frames to rectangles in a node's plane.
namespace s3d::detail {

/// Makes a quad of the square from (0, 0) to (1, 1) in the plane z = 0 of a space. It writes in place, since a copy
/// would have to wait for these small stores.
SPRITE3D_ALWAYS_INLINE void writeUnitSquare(const Basis& space, Pixel color, Float4 uv, Quad& quad) {
    // In this order, each vector's fourth lane lands on a member that is written after it.
    auto* const bytes = reinterpret_cast<std::byte*>(&quad);
    store(space.origin, bytes + offsetof(Quad, origin));
    store(space.x, bytes + offsetof(Quad, across));
    store(space.y, bytes + offsetof(Quad, up));
    quad.color = color;
    store(uv, &quad.uv);
}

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

    /// In the plane z = 0 of a space.
    SPRITE3D_ALWAYS_INLINE void writeQuad(const Basis& space, Pixel color, Quad& quad) const {
        const auto side = [&space](glm::vec2 own) { return space.x * own.x + space.y * own.y; };
        writeUnitSquare({side(across), side(up), space.z, space.origin + side(origin)}, color, load(uv), quad);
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
