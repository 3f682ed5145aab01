#include "render/gl/frame_streams.h"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "render/quad_vertices.h"

namespace s3d::detail {

void* VertexStream::beginWriting(GLenum target, Buffer& buffer, std::size_t size) {
    gl_->BindBuffer(target, buffer.object.name());
    if (size > buffer.capacity) {
        constexpr std::size_t leastCapacity = 16'384;
        const std::size_t capacity = std::max(size + size / 2, leastCapacity);
        buffer.capacity = 0;
        gl_->BufferData(target, static_cast<GLsizeiptr>(capacity), nullptr, GL_STREAM_DRAW);
        if (target == GL_ARRAY_BUFFER) describeVertices(*gl_);
        gl_->checkMemory("");
        buffer.capacity = capacity;
    }
    if (!gl_->isWebGl()) return mapOrphaned(*gl_, target, size);
    if (size > staging_.size()) staging_.resize(buffer.capacity);
    return staging_.data();
}

void VertexStream::endWriting(GLenum target, std::size_t size) const {
    if (gl_->isWebGl()) return gl_->BufferSubData(target, 0, static_cast<GLsizeiptr>(size), staging_.data());
    gl_->UnmapBuffer(target);
}

void VertexStream::upload(const DrawList& list, const FramePlan& plan) {
    if (plan.indexCount == 0) return;
    const std::size_t vertexCount = list.vertices.size() + 4 * plan.quadCount;
    gl_->checkIndexRange(vertexCount, "the sprites have", "");
    state_->bindVertexArray(vertexArray_.name());

    const std::size_t vertexBytes = vertexCount * sizeof(Vertex2D);
    auto* vertex = static_cast<Vertex2D*>(beginWriting(GL_ARRAY_BUFFER, vertices_, vertexBytes));
    vertex = std::ranges::copy(list.vertices.items(), vertex).out;
    for (const FlatRun& run : plan.flatRuns) {
        if (const auto* quads = std::get_if<std::span<const Quad>>(&run)) vertex = writeVertices(*quads, vertex);
    }
    endWriting(GL_ARRAY_BUFFER, vertexBytes);

    const std::size_t indexBytes = plan.indexCount * sizeof(std::uint32_t);
    auto* index = static_cast<std::uint32_t*>(beginWriting(GL_ELEMENT_ARRAY_BUFFER, indices_, indexBytes));
    std::size_t nextQuadVertex = list.vertices.size();
    for (const FlatRun& run : plan.flatRuns) {
        if (const auto* quads = std::get_if<std::span<const Quad>>(&run)) {
            index = writeQuadIndices(quads->size(), nextQuadVertex, index);
            nextQuadVertex += 4 * quads->size();
        } else {
            index = writeIndices(std::get<std::span<const IndexRun>>(run), index);
        }
    }
    endWriting(GL_ELEMENT_ARRAY_BUFFER, indexBytes);
}

void VertexStream::draw(std::size_t firstIndex, std::size_t indexCount) const {
    state_->bindVertexArray(vertexArray_.name());
    gl_->DrawElements(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT,
                      bufferOffset(firstIndex * sizeof(std::uint32_t)));
}

void QuadInstances::upload(const FramePlan& plan) {
    const std::size_t count = plan.instancedQuadCount;
    if (count == 0) return;
    const Gl& gl = *gl_;
    const bool grows = count > capacity_;
    const std::size_t capacity = grows ? count + count / 2 : capacity_;
    capacity_ = 0;
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    // Orphan the buffer, so that the driver need not wait for the frames that still draw from it.
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity * sizeof(Quad)), nullptr, GL_STREAM_DRAW);
    if (grows) gl.checkMemory("");
    capacity_ = capacity;
    GLintptr offset = 0;
    const auto send = [&](std::span<const Quad> quads) {
        if (quads.empty()) return;
        gl.BufferSubData(GL_ARRAY_BUFFER, offset, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data());
        offset += static_cast<GLintptr>(quads.size_bytes());
    };
    // Depth-sorted sprites come as runs of one quad, which are gathered so that they do not cost a GL call each.
    gathered_.clear();
    constexpr std::size_t runsAhead = 4;
    for (std::size_t i = 0; i < plan.instancedRuns.size(); ++i) {
        if (i + runsAhead < plan.instancedRuns.size()) prefetchItems(plan.instancedRuns[i + runsAhead]);
        const std::span<const Quad> run = plan.instancedRuns[i];
        if (run.size() < fewestInstancedQuads) {
            for (const Quad& quad : run) gathered_.push_back(quad);
            continue;
        }
        send(gathered_);
        gathered_.clear();
        send(run);
    }
    send(gathered_);
}

void QuadInstances::draw(std::size_t first, std::size_t count) const {
    const Gl& gl = *gl_;
    state_->bindVertexArray(vertexArray_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    // Neither GL 3.3 nor ES 3.0 has a base instance, so the attribute pointers are moved to the first quad instead.
    const auto describe = [&](GLuint location, GLint components, GLenum type, std::size_t offset) {
        describeAttribute(gl, location, components, type, sizeof(Quad), first * sizeof(Quad) + offset);
        gl.VertexAttribDivisor(location, 1);
    };
    describe(0, 3, GL_FLOAT, offsetof(Quad, origin));
    describe(1, 4, GL_FLOAT, offsetof(Quad, uv));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(Quad, color));
    describe(3, 3, GL_FLOAT, offsetof(Quad, across));
    describe(4, 3, GL_FLOAT, offsetof(Quad, up));
    gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
}

void allocateFloatTexture(const Gl& gl, std::size_t rows, const glm::vec4* texels, const std::string& file) {
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, instanceTextureSide, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                  texels);
    // With any other filter, a float texture is incomplete on ES.
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.checkMemory(file);
}

InstanceStream::InstanceStream(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {
    // OpenGL 3.3 promises textures of only 1,024 pixels a side.
    if (const GLint most = gl.integer(GL_MAX_TEXTURE_SIZE); std::cmp_less(most, instanceTextureSide)) {
        throw Error(
            ErrorCode::Graphics, {},
            fmt::format("textures of {} pixels a side are needed, and the driver takes {}", instanceTextureSide, most));
    }
}

void InstanceStream::upload(const FramePlan& plan, std::size_t page) {
    const Gl& gl = *gl_;
    const auto [firstTexel, rows] = plan.pages[page];
    if (used_ == slots_[frame_].size()) {
        for (std::vector<Slot>& ofFrame : slots_) ofFrame.push_back({GlTexture(gl)});
    }
    Slot& slot = slots_[frame_][used_++];
    state_->bindTexture(TextureUnit::Instances, slot.texture.name());
    state_->bindSampler(TextureUnit::Instances, 0);
    if (rows > slot.rows) {
        slot.rows = 0;
        allocateFloatTexture(gl, std::bit_ceil(rows), nullptr, "");
        slot.rows = std::bit_ceil(rows);
    }
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, instanceTextureSide, static_cast<GLsizei>(rows), GL_RGBA, GL_FLOAT,
                     &plan.texels[firstTexel]);
}

std::size_t InstanceStream::bytes() const {
    std::size_t rows = 0;
    for (const std::vector<Slot>& ofFrame : slots_) {
        for (const Slot& slot : ofFrame) rows += slot.rows;
    }
    return rows * instanceTextureSide * sizeof(glm::vec4);
}

}  // namespace s3d::detail
