#include "render/gl/quad_buffer.h"

#include <algorithm>
#include <cstddef>

namespace s3d::detail {

void describeAttribute(const Gl& gl, GLuint location, GLint components, GLenum type, GLsizei stride,
                       std::size_t offset) {
    gl.EnableVertexAttribArray(location);
    gl.VertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride,
                           bufferOffset(offset));
}

QuadBuffer::QuadBuffer(const Gl& gl, StateCache& state, GLenum usage)
    : gl_(&gl), state_(&state), usage_(usage), vertexArray_(gl), vertices_(gl), indices_(gl) {}

bool QuadBuffer::reserve(std::size_t quads) {
    gl_->checkIndexRange(4 * quads, "the sprites have", "");
    if (quads <= capacity_) return false;
    const Gl& gl = *gl_;
    quads = std::max<std::size_t>(quads + quads / 2, 256);
    capacity_ = 0;
    state_->bindVertexArray(vertexArray_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads * 4 * sizeof(Vertex2D)), nullptr, usage_);
    describeAttribute(gl, 0, 3, GL_FLOAT, sizeof(Vertex2D), offsetof(Vertex2D, position));
    describeAttribute(gl, 1, 2, GL_FLOAT, sizeof(Vertex2D), offsetof(Vertex2D, uv));
    describeAttribute(gl, 2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex2D), offsetof(Vertex2D, color));
    describeAttribute(gl, 3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex2D), offsetof(Vertex2D, dark));

    std::vector<std::uint32_t> indices;
    indices.reserve(6 * quads);
    for (std::uint32_t first = 0; first < 4 * quads; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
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
    void* mapped = gl_->MapBufferRange(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(4 * count * sizeof(Vertex2D)),
                                       GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    if (mapped == nullptr) throw Error(ErrorCode::Graphics, {}, "the graphics driver has no room for the sprites");
    return static_cast<Vertex2D*>(mapped);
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
