#pragma once

#include <sprite3d/formats/model_data.h>

#include "render/gl/state_cache.h"

namespace s3d::detail {

/// The morph offsets of a mesh as a texture for the vertex shader, so that a vertex pays only for the targets that move
/// it.
///
/// The texture starts with one texel for each vertex: (column of its first offset, row of its first offset, number of
/// offsets, 0). Each offset takes two texels: (position, target) and (normal, 0).
class MorphTexture {
public:
    /// @throws Error, naming `file`, if the driver cannot hold the texture.
    MorphTexture(const Gl& gl, StateCache& state, const MeshData& mesh, const std::string& file);

    void bind(StateCache& state) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    GlTexture texture_;
    std::size_t bytes_ = 0;
};

}  // namespace s3d::detail
