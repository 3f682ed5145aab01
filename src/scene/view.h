#pragma once

#include <optional>

#include <sprite3d/scene/scene.h>

#include "scene/cull_volume.h"

namespace s3d::detail {

/// The matrices, viewport and cull volume through which a camera's world, or the 2D layers, reach the screen.
struct View {
    View() = default;
    View(const glm::mat4& view, const glm::mat4& projection, const Rect& onScreen);

    [[nodiscard]] static View ofCamera(const Camera& camera, const ScreenLayout& layout);
    [[nodiscard]] static View ofLayers(const Scene& scene, const ScreenLayout& layout);

    [[nodiscard]] glm::vec3 eyePosition() const { return Affine::fromMatrix(viewMatrix).inverse().translation(); }
    [[nodiscard]] bool isOrthographic() const { return projectionMatrix[3][3] == 1; }

    /// A quick test that accepts most sprites of a layer. If it returns false, the caller must test against `volume`.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE bool surelyShows(Float4 point) const {
        return allLanes(lanesAtMost(absolute(point - innerBox.center), innerBox.half));
    }

    /// Converts a point from GL's clip space to pixels.
    [[nodiscard]] glm::vec2 toPixels(const glm::vec4& clip) const {
        return pixels.origin + (glm::vec2(clip) / clip.w + 1.0f) * pixels.size / 2.0f;
    }
    /// The whole pixels that bound a rectangle of `size` at a node's origin. Returns the whole viewport if a corner
    /// lies behind the camera.
    [[nodiscard]] Rect pixelsAround(const Affine& world, glm::vec2 size) const;
    /// The point of a node's plane z = 0 that a pixel shows; empty if the pixel's ray misses the plane.
    [[nodiscard]] std::optional<glm::vec2> pointUnder(glm::vec2 pixel, const Affine& world) const;
    [[nodiscard]] Ray rayThrough(glm::vec2 pixel) const;

    glm::mat4 viewMatrix{1};
    glm::mat4 projectionMatrix{1};
    glm::mat4 viewProjection{1};
    CullVolume volume{viewProjection};
    /// A box that is wholly in view. Empty for a camera's view.
    CenteredBox innerBox{Float4{}, Float4{-1, -1, -1, -1}};
    /// The dot product with (point, 1) is the point's depth, which grows away from the camera.
    glm::vec4 depthAxis{0};
    bool mirrored = false;
    Rect pixels;
    std::optional<CameraMask> cameraMask;  ///< Empty for the view of the 2D layers.
};

/// A camera's viewport, in whole pixels.
[[nodiscard]] Rect pixelsOf(const Camera& camera, const ScreenLayout& layout);

[[nodiscard]] inline bool isSeen(const Node& node, std::optional<CameraMask> mask) {
    return !mask || (node.cameraMask() & *mask) != 0;
}

/// Where a node is drawn: in the 3D world, in a 2D layer, or nowhere.
enum class DrawSpace : std::uint8_t { World, InLayer, Hidden };

/// A node is `Hidden` if it or an ancestor is invisible or, in the world, is not seen by a camera with `mask`.
[[nodiscard]] DrawSpace drawSpaceOf(const Node& node, std::optional<CameraMask> mask);
[[nodiscard]] bool isInLayer(const Node& node);

}  // namespace s3d::detail
