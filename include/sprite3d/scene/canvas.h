#pragma once

#include <vector>

#include <sprite3d/scene/flat_node.h>

namespace s3d {

/// A vertex for `Canvas::drawTriangles`.
struct CanvasVertex {
    glm::vec3 position{0};  ///< The position, in the canvas's own space.
    glm::vec2 uv{0};        ///< The texture coordinates, where (0, 0) is the top left of the texture.
    glm::vec4 color{1};     ///< The colour, in sRGB with straight alpha, which multiplies the texture.
};

/// A node that draws the program's own triangles, lines and rectangles, in its own space and in the order given.
///
/// The shapes stay until `clear` is called, and share draw calls with neighbouring sprites and labels. To clip the
/// shapes, put the canvas in a node with `Node::setClipsChildren`.
class Canvas : public FlatNode {
public:
    /// Makes an empty canvas.
    [[nodiscard]] static std::shared_ptr<Canvas> create();

    /// Adds a copy of some triangles, with three vertices for each. A null texture counts as white.
    /// @throws std::invalid_argument unless the number of vertices is a multiple of 3.
    void drawTriangles(std::span<const CanvasVertex> vertices, std::shared_ptr<const Texture> texture = nullptr);
    /// Adds a filled rectangle. The colour is sRGB with straight alpha.
    void drawRect(const Rect& rect, glm::vec4 color);
    /// Adds a line whose width is in the canvas's own units. The colour is sRGB with straight alpha.
    void drawLine(glm::vec2 from, glm::vec2 to, glm::vec4 color, float width = 1);
    /// Removes all shapes. The canvas keeps its memory, so redrawing in each frame allocates nothing.
    void clear();

    /// The box around all shapes, in world space.
    [[nodiscard]] AABB boundingBox() const override;

private:
    struct Run {
        std::shared_ptr<const Texture> texture;
        std::size_t end;
    };

    void drawParallelogram(glm::vec2 origin, glm::vec2 across, glm::vec2 up, glm::vec4 color);
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;

    std::vector<CanvasVertex> vertices_;
    std::vector<Run> runs_;
    AABB box_;
};

}  // namespace s3d
