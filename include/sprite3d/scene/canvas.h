#pragma once

#include <vector>

#include <sprite3d/scene/flat_node.h>

namespace s3d {

struct CanvasVertex {
    glm::vec3 position{0};
    glm::vec2 uv{0};
    glm::vec4 color{1};
};

/// Draws your own triangles, lines and rectangles, in its own space and in the order given, until it is cleared.
/// They merge with sprites and labels as those do with each other. To cut them off, put it in a node that clips.
class Canvas : public FlatNode {
public:
    [[nodiscard]] static std::shared_ptr<Canvas> create();

    /// Three vertices for each. A null texture is white.
    void drawTriangles(std::span<const CanvasVertex> vertices, std::shared_ptr<const Texture> texture = nullptr);
    void drawRect(const Rect& rect, glm::vec4 color);
    void drawLine(glm::vec2 from, glm::vec2 to, glm::vec4 color, float width = 1);
    /// Keeps the memory, so that drawing anew in each frame allocates nothing.
    void clear();

    /// Around all that it draws.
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
