#include "scene/outlines.h"

namespace s3d::detail {

void traceLine(glm::vec4 from, glm::vec4 to, glm::vec3 color, const View& view, std::vector<Outline>& lines) {
    // Cut at the near plane, where z = -w.
    const float fromAhead = from.z + from.w;
    const float toAhead = to.z + to.w;
    if (!(fromAhead > 0 || toAhead > 0)) return;
    if (fromAhead < 0 || toAhead < 0) {
        glm::vec4& hiddenEnd = fromAhead < 0 ? from : to;
        hiddenEnd = glm::mix(from, to, fromAhead / (fromAhead - toAhead));
    }

    // Snap the ends to pixel centres, so that horizontal and vertical lines are sharp.
    const glm::vec2 start = glm::floor(view.toPixels(from) + 0.01f) + 0.5f;
    const glm::vec2 way = glm::floor(view.toPixels(to) + 0.01f) + 0.5f - start;
    if (!(glm::length(way) > 0)) return;
    const glm::vec2 along = glm::normalize(way);
    const glm::vec2 sideways(-along.y, along.x);
    lines.push_back({{start - (along + sideways) / 2.0f, way + along, sideways, glm::vec4(0)}, color});
}

void traceOutline(const Node& node, const View& view, std::vector<Outline>& lines) {
    constexpr glm::vec3 color(0, 1, 0.4f);
    const bool hasContent = node.contentSize() != glm::vec2(0);
    const AABB box = hasContent ? AABB{glm::vec3(0), {glm::abs(node.contentSize()), 0}} : node.boundingBox();
    if (box.empty()) return;
    const glm::mat4 toClip = hasContent ? view.viewProjection * node.worldTransform() : view.viewProjection;
    const auto cornerAt = [&](unsigned bits) {
        return toClip * glm::vec4(box.min + box.size() * glm::vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U), 1);
    };
    for (unsigned corner = 0; corner < (hasContent ? 4 : 8); ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((corner & axis) == 0) traceLine(cornerAt(corner), cornerAt(corner | axis), color, view, lines);
        }
    }
}

}  // namespace s3d::detail
