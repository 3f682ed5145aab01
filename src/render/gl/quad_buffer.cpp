#include "render/gl/quad_buffer.h"

#include <algorithm>
#include <cstddef>

#include "render/quad_vertices.h"

namespace s3d::detail {

void describeAttribute(const Gl& gl, GLuint location, GLint components, GLenum type, GLsizei stride,
                       std::size_t offset) {
    gl.EnableVertexAttribArray(location);
    gl.VertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride,
                           bufferOffset(offset));
}

void describeVertices(const Gl& gl) {
    describeAttribute(gl, 0, 3, GL_FLOAT, sizeof(Vertex2D), offsetof(Vertex2D, position));
    describeAttribute(gl, 1, 2, GL_FLOAT, sizeof(Vertex2D), offsetof(Vertex2D, uv));
    describeAttribute(gl, 2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex2D), offsetof(Vertex2D, color));
    describeAttribute(gl, 3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex2D), offsetof(Vertex2D, dark));
}

void* mapOrphaned(const Gl& gl, GLenum target, std::size_t bytes) {
    void* mapped =
        gl.MapBufferRange(target, 0, static_cast<GLsizeiptr>(bytes), GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    if (mapped == nullptr) throw Error(ErrorCode::Graphics, {}, "the graphics driver has no room for the sprites");
    return mapped;
}

QuadBuffer::QuadBuffer(const Gl& gl, StateCache& state)
    : gl_(&gl), state_(&state), vertexArray_(gl), vertices_(gl), indices_(gl) {}

bool QuadBuffer::reserve(std::size_t quads) {
    gl_->checkIndexRange(4 * quads, "the sprites have", "");
    if (quads <= capacity_) return false;
    const Gl& gl = *gl_;
    quads = std::max<std::size_t>(quads + quads / 2, 256);
    capacity_ = 0;
    state_->bindVertexArray(vertexArray_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads * 4 * sizeof(Vertex2D)), nullptr, GL_DYNAMIC_DRAW);
    describeVertices(gl);

    std::vector<std::uint32_t> indices(6 * quads);
    writeQuadIndices(quads, 0, indices.data());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(std::uint32_t)),
                  indices.data(), GL_STATIC_DRAW);
    gl.checkMemory("");
    capacity_ = quads;
    return true;
}

void QuadBuffer::write(std::size_t first, std::span<const Vertex2D> vertices) const {
    gl_->BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    gl_->BufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(4 * first * sizeof(Vertex2D)),
                       static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data());
}

Vertex2D* QuadBuffer::map(std::size_t count) const {
    gl_->BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    return static_cast<Vertex2D*>(mapOrphaned(*gl_, GL_ARRAY_BUFFER, 4 * count * sizeof(Vertex2D)));
}

bool QuadBuffer::unmap() const {
    return gl_->UnmapBuffer(GL_ARRAY_BUFFER) == GL_TRUE;
}

void QuadBuffer::draw(std::size_t first, std::size_t count) const {
    state_->bindVertexArray(vertexArray_.name());
    gl_->DrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_INT,
                      bufferOffset(6 * first * sizeof(std::uint32_t)));
}

}  // namespace s3d::detail
