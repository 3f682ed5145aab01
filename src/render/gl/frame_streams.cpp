#include "render/gl/frame_streams.h"

#include <bit>

#include <fmt/format.h>

#include "render/quad_vertices.h"

namespace s3d::detail {

void uploadQuads(const FramePlan& plan, QuadBuffer& buffer) {
    if (plan.quadCount == 0) return;
    buffer.reserve(plan.quadCount);
    Vertex2D* out = buffer.map(0, plan.quadCount, true);
    for (const FlatRun& run : plan.flatRuns)
        out = writeTriangleVertices(run.corners, writeQuadVertices(run.quads, out));
    buffer.unmap();
}

void allocateFloatTexture(const Gl& gl, std::size_t rows, const glm::vec4* texels, const std::string& file) {
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, instanceTextureSide, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                  texels);
    // With any other filter, a float texture is incomplete on ES.
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.checkMemory(file);
}

InstanceStream::InstanceStream(const Gl& gl, StateCache& state)
    : gl_(&gl), state_(&state), slots_{{{GlTexture(gl)}, {GlTexture(gl)}, {GlTexture(gl)}}} {
    // OpenGL 3.3 promises only 1,024.
    if (const GLint most = gl.integer(GL_MAX_TEXTURE_SIZE); std::cmp_less(most, instanceTextureSide)) {
        throw Error(
            ErrorCode::Graphics, {},
            fmt::format("textures of {} pixels a side are needed, and the driver takes {}", instanceTextureSide, most));
    }
}

void InstanceStream::upload(const FramePlan& plan, std::size_t page) {
    const Gl& gl = *gl_;
    const auto [firstTexel, rows] = plan.pages[page];
    Slot& slot = slots_[next_++ % slots_.size()];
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

}  // namespace s3d::detail
