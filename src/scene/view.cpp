#include "scene/view.h"

#include <algorithm>
#include <limits>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include "scene/scene_state.h"
#include "scene/transforms.h"

namespace s3d::detail {

View::View(const glm::mat4& view, const glm::mat4& projection, const Rect& onScreen)
    : viewMatrix(view),
      projectionMatrix(projection),
      viewProjection(projection * view),
      depthAxis(-Affine::fromMatrix(view).rows[2]),
      mirrored(Affine::fromMatrix(view).determinant() < 0),
      pixels(onScreen) {}

View View::ofCamera(const Camera& camera, const ScreenLayout& layout) {
    const Rect pixels = pixelsOf(camera, layout);
    View view(camera.viewMatrix(),
              camera.projectionMatrix(std::max(pixels.size.x, 1.0f) / std::max(pixels.size.y, 1.0f)), pixels);
    view.cameraMask = camera.seenMask();
    return view;
}

View View::ofLayers(const Scene& scene, const ScreenLayout& layout) {
    const glm::vec2 center = layout.visible.center();
    const glm::vec2 half = layout.visible.size / 2.0f;
    constexpr float fieldOfView = glm::radians(60.0f);
    const bool isFlat = scene.design().projection == Projection::Orthographic;
    const float depth = 4 * std::max({half.x, half.y, 256.0f});
    const float distance = isFlat ? 0 : half.y / std::tan(fieldOfView / 2);
    View view(glm::translate(glm::mat4(1), -glm::vec3(center, distance)),
              isFlat ? glm::orthoRH_NO(-half.x, half.x, -half.y, half.y, -depth, depth)
                     : glm::perspectiveRH_NO(fieldOfView, half.x / half.y, distance / 50, distance * 20),
              layout.pixels);
    view.innerBox = {Float4{center.x, center.y, 0, 0},
                     Float4{half.x, half.y, 0, std::numeric_limits<float>::infinity()}};
    return view;
}

Rect View::pixelsAround(const Affine& world, glm::vec2 size) const {
    const glm::vec2 end = pixels.origin + pixels.size;
    glm::vec2 low = end;
    glm::vec2 high = pixels.origin;
    for (const glm::vec2 corner : {glm::vec2(0), glm::vec2(size.x, 0), size, glm::vec2(0, size.y)}) {
        const glm::vec4 clip = viewProjection * glm::vec4(world.transformPoint({corner, 0}), 1);
        if (!(clip.w > 0)) return pixels;
        const glm::vec2 pixel = glm::clamp(glm::round(toPixels(clip)), pixels.origin, end);
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    return {low, glm::max(high - low, 0.0f)};
}

std::optional<glm::vec2> View::pointUnder(glm::vec2 pixel, const Affine& world) const {
    // Without z, the map from the plane to the screen is a 3×3 matrix, which can be inverted even if the node's
    // transform cannot.
    const glm::dmat4 toClip(viewProjection * world.toMatrix());
    const auto withoutZ = [](glm::dvec4 column) { return glm::dvec3(column.x, column.y, column.w); };
    const glm::dmat3 toScreen(withoutZ(toClip[0]), withoutZ(toClip[1]), withoutZ(toClip[3]));
    if (glm::determinant(toScreen) == 0) return std::nullopt;
    const glm::dvec3 point =
        glm::inverse(toScreen) * glm::dvec3((pixel - pixels.origin) / pixels.size * 2.0f - 1.0f, 1);
    if (!(point.z > 0)) return std::nullopt;
    return glm::dvec2(point) / point.z;
}

Ray View::rayThrough(glm::vec2 pixel) const {
    // The two matrices are inverted separately, because far from the origin their product has lost too much precision.
    const glm::dmat4 toCamera = glm::inverse(glm::dmat4(projectionMatrix));
    const auto pointAt = [&](double depth) {
        const glm::dvec4 point = toCamera * glm::dvec4((pixel - pixels.origin) / pixels.size * 2.0f - 1.0f, depth, 1);
        return glm::dvec3(point) / point.w;
    };
    const Ray ray = Ray{pointAt(-1), glm::normalize(pointAt(0) - pointAt(-1))}.transformed(
        Affine::fromMatrix(viewMatrix).inverse());
    return {ray.origin, glm::normalize(ray.direction)};
}

Rect pixelsOf(const Camera& camera, const ScreenLayout& layout) {
    const auto pixelAt = [&layout](glm::vec2 share) {
        // With the arguments in this order, a NaN becomes 0.
        return layout.pixels.origin + glm::round(glm::min(glm::max(glm::vec2(0), share), 1.0f) * layout.pixels.size);
    };
    const glm::vec2 origin = pixelAt(camera.viewport().origin);
    return {origin, glm::max(pixelAt(camera.viewport().origin + camera.viewport().size) - origin, 0.0f)};
}

DrawSpace drawSpaceOf(const Node& node, std::optional<CameraMask> mask) {
    bool inLayer = false;
    bool seen = true;
    for (const Node* at = &node; at != nullptr; at = nodeAbove(*at)) {
        if (!at->visible()) return DrawSpace::Hidden;
        inLayer = inLayer || traitsOf(*at).isLayer;
        seen = seen && isSeen(*at, mask);
    }
    return inLayer ? DrawSpace::InLayer : seen ? DrawSpace::World : DrawSpace::Hidden;
}

bool isInLayer(const Node& node) {
    const Node* at = &node;
    while (at != nullptr && !traitsOf(*at).isLayer) at = at->parent();
    return at != nullptr;
}

}  // namespace s3d::detail
