#pragma once

#include "render/gl/state_cache.h"
#include "scene/draw_list.h"

namespace s3d::detail {

/// For the bound vertex array and buffer. Bytes are read as numbers from 0 to 1.
void describeAttribute(const Gl& gl, GLuint location, GLint components, GLenum type, GLsizei stride,
                       std::size_t offset);

/// The attributes of `Vertex2D`, for the bound vertex array and buffer.
void describeVertices(const Gl& gl);
/// Opens the start of a bound buffer for writing, and gives up all that it held. @throws Error if the driver cannot.
[[nodiscard]] void* mapOrphaned(const Gl& gl, GLenum target, std::size_t bytes);

/// Room on the GPU for quads that stay there, with four `Vertex2D` each.
class QuadBuffer {
public:
    QuadBuffer(const Gl& gl, StateCache& state);

    /// Returns true if it had to grow, which loses its content.
    bool reserve(std::size_t quads);
    /// Replaces some quads. Unlike mapping them, that lets the driver queue the copy while the GPU still draws.
    void write(std::size_t first, std::span<const Vertex2D> vertices) const;
    /// Opens the first quads for writing only. It orphans the whole buffer, so that the driver need not wait for the
    /// GPU.
    [[nodiscard]] Vertex2D* map(std::size_t count) const;
    /// Returns false if the driver has lost the content, as it may when the screen's mode changes.
    bool unmap() const;  // NOLINT(modernize-use-nodiscard)

    /// With the current program.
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
