#include "render/gl/frame_streams.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "render/quad_vertices.h"

namespace s3d::detail {

QuadStream::QuadStream(const Gl& gl, StateCache& state)
    : gl_(&gl), state_(&state), vertexArray_(gl), vertices_(gl), indices_(gl) {}

void QuadStream::upload(const FramePlan& plan) {
    if (plan.quadCount == 0) return;
    gl_->BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    if (plan.quadCount > capacity_) grow(std::max<std::size_t>(plan.quadCount + plan.quadCount / 2, 256));

    // Invalidating lets the driver hand out other memory while the last frame is still being drawn.
    void* mapped =
        gl_->MapBufferRange(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(plan.quadCount * 4 * sizeof(Vertex2D)),
                            GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    if (mapped == nullptr)
        throw Error(ErrorCode::Graphics, {}, "the graphics driver has no room for the frame's sprites");
    writeQuadVertices(plan, static_cast<Vertex2D*>(mapped));
    gl_->UnmapBuffer(GL_ARRAY_BUFFER);
}

void QuadStream::draw(std::size_t first, std::size_t count) const {
    state_->bindVertexArray(vertexArray_.name());
    gl_->DrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_INT,
                      bufferOffset(6 * first * sizeof(std::uint32_t)));
}

void QuadStream::grow(std::size_t quads) {
    const Gl& gl = *gl_;
    capacity_ = 0;
    state_->bindVertexArray(vertexArray_.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads * 4 * sizeof(Vertex2D)), nullptr, GL_STREAM_DRAW);
    const auto describe = [&gl](GLuint location, GLint components, GLenum type, std::size_t offset) {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex2D),
                               bufferOffset(offset));
    };
    describe(0, 3, GL_FLOAT, offsetof(Vertex2D, position));
    describe(1, 2, GL_FLOAT, offsetof(Vertex2D, uv));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex2D, color));
    describe(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex2D, dark));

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
}

InstanceStream::InstanceStream(const Gl& gl, StateCache& state)
    : gl_(&gl), state_(&state), slots_{{{GlTexture(gl)}, {GlTexture(gl)}, {GlTexture(gl)}}} {}

void InstanceStream::upload(const FramePlan& plan, std::size_t page) {
    const Gl& gl = *gl_;
    const auto [firstTexel, rows] = plan.pages[page];
    Slot& slot = slots_[next_++ % slots_.size()];
    state_->bindTexture(TextureUnit::Instances, slot.texture.name());
    state_->bindSampler(TextureUnit::Instances, 0);
    if (rows > slot.rows) {
        slot.rows = 0;
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, instanceTextureSide, static_cast<GLsizei>(std::bit_ceil(rows)), 0,
                      GL_RGBA, GL_FLOAT, nullptr);
        // With any other filter, a float texture is incomplete on ES.
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.checkMemory("");
        slot.rows = std::bit_ceil(rows);
    }
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, instanceTextureSide, static_cast<GLsizei>(rows), GL_RGBA, GL_FLOAT,
                     &plan.texels[firstTexel]);
}

}  // namespace s3d::detail
