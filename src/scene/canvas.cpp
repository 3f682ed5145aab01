#include <sprite3d/scene/canvas.h>

#include <stdexcept>

#include "scene/extents.h"
#include "scene/frame_writer.h"
#include "scene/transforms.h"

namespace s3d {

std::shared_ptr<Canvas> Canvas::create() {
    return std::make_shared<Canvas>();
}

void Canvas::drawTriangles(std::span<const CanvasVertex> vertices, std::shared_ptr<const Texture> texture) {
    if (vertices.size() % 3 != 0)
        throw std::invalid_argument("drawTriangles: the vertices do not make whole triangles");
    vertices_.insert(vertices_.end(), vertices.begin(), vertices.end());
    for (const CanvasVertex& vertex : vertices) box_.expand(vertex.position);
    if (runs_.empty() || runs_.back().texture != texture) runs_.push_back({std::move(texture), 0});
    runs_.back().end = vertices_.size();
    detail::noteContentChange(*this);
}

void Canvas::drawParallelogram(glm::vec2 origin, glm::vec2 across, glm::vec2 up, glm::vec4 color) {
    const auto at = [&](glm::vec2 offset) { return CanvasVertex{.position = {origin + offset, 0}, .color = color}; };
    drawTriangles(std::array{at({}), at(across), at(across + up), at({}), at(across + up), at(up)});
}

void Canvas::drawRect(const Rect& rect, glm::vec4 color) {
    drawParallelogram(rect.origin, {rect.size.x, 0}, {0, rect.size.y}, color);
}

void Canvas::drawLine(glm::vec2 from, glm::vec2 to, glm::vec4 color, float width) {
    if (from == to) return;
    const glm::vec2 sideways = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x)) * width;
    drawParallelogram(from - sideways / 2.0f, to - from, sideways, color);
}

void Canvas::clear() {
    vertices_.clear();
    runs_.clear();
    box_ = {};
    detail::noteContentChange(*this);
}

AABB Canvas::boundingBox() const {
    return box_.transformed(detail::worldOf(*this));
}

detail::Extent Canvas::contentExtent() const {
    return detail::Extent::of(box_);
}

void Canvas::addToFrame(const detail::DrawContext& context) {
    const auto& [writer, walk, world, color] = context;
    if (!(color.a > 0) || vertices_.empty() || !writer.startShape(box_, world)) return;
    std::size_t first = 0;
    for (const Run& run : runs_) {
        const std::span<detail::Vertex2D> out =
            writer.addTriangles((run.end - first) / 3, detail::stateOf(*this, run.texture.get()));
        for (detail::Vertex2D& vertex : out) {
            const CanvasVertex& given = vertices_[first++];
            vertex = {world.transformPoint(given.position), given.uv, detail::premultiplied(given.color * color),
                      Pixel(0)};
        }
    }
}

}  // namespace s3d
