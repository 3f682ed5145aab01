#pragma once

#include "render/gl/state_cache.h"
#include "scene/draw_list.h"

namespace s3d::detail {

/// Enables one attribute of the bound vertex array, read from the bound buffer. Bytes are normalised to between 0 and
/// 1.
void describeAttribute(const Gl& gl, GLuint location, GLint components, GLenum type, GLsizei stride,
                       std::size_t offset);

/// Enables the attributes of `Vertex2D` in the bound vertex array, read from the bound buffer.
void describeVertices(const Gl& gl);
/// Maps the start of a bound buffer for writing, and discards the buffer's whole content.
/// @throws Error if the driver refuses.
[[nodiscard]] void* mapOrphaned(const Gl& gl, GLenum target, std::size_t bytes);

/// A GPU buffer for quads that stay from frame to frame, with four `Vertex2D` each.
class QuadBuffer {
public:
    QuadBuffer(const Gl& gl, StateCache& state);

    /// Makes room for `quads`. Returns true if the buffer had to grow, which discards its content.
    bool reserve(std::size_t quads);
    /// Replaces some quads. Unlike mapping, this lets the driver queue the copy while the GPU is still drawing.
    void write(std::size_t first, std::span<const Vertex2D> vertices) const;
    /// Maps the first `count` quads for writing only. The whole buffer is orphaned, so that the driver need not wait
    /// for the GPU.
    [[nodiscard]] Vertex2D* map(std::size_t count) const;
    /// Returns false if the driver has lost the content, as it may when the screen's mode changes.
    bool unmap() const;  // NOLINT(modernize-use-nodiscard)

    /// Draws a range of quads with the current program.
    void draw(std::size_t first, std::size_t count) const;
    [[nodiscard]] std::size_t bytes() const { return capacity_ * (4 * sizeof(Vertex2D) + 6 * sizeof(std::uint32_t)); }

private:
    const Gl* gl_;
    StateCache* state_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    GlBuffer indices_;
    std::size_t capacity_ = 0;
};

}  // namespace s3d::detail
