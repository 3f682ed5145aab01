#include "render/gl/morph_texture.h"

#include <fmt/format.h>

#include "render/gl/frame_streams.h"

namespace s3d::detail {

MorphTexture::MorphTexture(const Gl& gl, StateCache& state, const MeshData& mesh, const std::string& file)
    : texture_(gl) {
    std::size_t next = mesh.vertexCount();
    const std::size_t rows = (next + 2 * mesh.morphOffsets.size() + instanceTextureSide - 1) / instanceTextureSide;
    if (const GLint most = gl.integer(GL_MAX_TEXTURE_SIZE); std::cmp_greater(rows, most)) {
        throw Error(ErrorCode::Graphics, {.file = file},
                    fmt::format("the {} morph offsets of a mesh need a texture of {} rows, and the driver takes {}",
                                mesh.morphOffsets.size(), rows, most));
    }
    std::vector<glm::vec4> texels(rows * instanceTextureSide);
    for (const MorphOffset& offset : mesh.morphOffsets) {
        glm::vec4& list = texels[offset.vertex];
        const std::size_t row = next / instanceTextureSide;
        if (list.z == 0) list = {next % instanceTextureSide, row, 0, 0};
        ++list.z;
        texels[next++] = {offset.position, offset.target};
        texels[next++] = {offset.normal, 0};
    }
    bind(state);
    allocateFloatTexture(gl, rows, texels.data(), file);
    bytes_ = std::span(texels).size_bytes();
}

void MorphTexture::bind(StateCache& state) const {
    state.bindTexture(TextureUnit::MorphOffsets, texture_.name());
    state.bindSampler(TextureUnit::MorphOffsets, 0);
}

}  // namespace s3d::detail
