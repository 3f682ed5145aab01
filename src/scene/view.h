#pragma once

#include <optional>

#include <sprite3d/scene/scene.h>

#include "scene/cull_volume.h"

namespace s3d::detail {

/// How the world, or the 2D layers, get onto the screen.
struct View {
    View() = default;
    View(const glm::mat4& view, const glm::mat4& projection, const Rect& onScreen);

    [[nodiscard]] static View ofCamera(const Camera& camera, const ScreenLayout& layout);
    [[nodiscard]] static View ofLayers(const Scene& scene, const ScreenLayout& layout);

    [[nodiscard]] glm::vec3 eyePosition() const { return Affine::fromMatrix(viewMatrix).inverse().translation(); }
    [[nodiscard]] bool isOrthographic() const { return projectionMatrix[3][3] == 1; }

    /// A quick answer for most sprites of a layer. False means nothing: `volume` knows.
    [[nodiscard]] SPRITE3D_ALWAYS_INLINE bool surelyShows(Float4 point) const {
        return allLanes(lanesAtMost(absolute(point - innerBox.center), innerBox.half));
    }

    /// From GL's clip space.
    [[nodiscard]] glm::vec2 toPixels(const glm::vec4& clip) const {
        return pixels.origin + (glm::vec2(clip) / clip.w + 1.0f) * pixels.size / 2.0f;
    }
    /// The whole pixels around a rectangle from a node's origin. All of them if it reaches behind the camera.
    [[nodiscard]] Rect pixelsAround(const Affine& world, glm::vec2 size) const;
    /// The point of a node's plane z = 0 that a pixel shows; nothing if it shows none.
    [[nodiscard]] std::optional<glm::vec2> pointUnder(glm::vec2 pixel, const Affine& world) const;
    [[nodiscard]] Ray rayThrough(glm::vec2 pixel) const;

    glm::mat4 viewMatrix{1};
    glm::mat4 projectionMatrix{1};
    glm::mat4 viewProjection{1};
    CullVolume volume{viewProjection};
    CenteredBox innerBox{Float4{}, Float4{-1, -1, -1, -1}};  ///< Wholly in view. Empty for a camera.
    glm::vec4 depthAxis{0};  ///< Its dot product with a point grows away from the camera.
    bool mirrored = false;
    Rect pixels;
    std::optional<CameraMask> cameraMask;  ///< Nothing for the layers.
};

/// Its viewport, in whole pixels.
[[nodiscard]] Rect pixelsOf(const Camera& camera, const ScreenLayout& layout);

[[nodiscard]] inline bool isSeen(const Node& node, std::optional<CameraMask> mask) {
    return !mask || (node.cameraMask() & *mask) != 0;
}

enum class DrawSpace : std::uint8_t { World, InLayer, Hidden };

[[nodiscard]] DrawSpace drawSpaceOf(const Node& node, std::optional<CameraMask> mask);
[[nodiscard]] bool isInLayer(const Node& node);

}  // namespace s3d::detail
