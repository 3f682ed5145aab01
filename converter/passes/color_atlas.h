#pragma once

#include <sprite3d/formats/image.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// The texture that meshes are drawn with, before their vertex colours multiply it.
struct AtlasSource {
    Image image;
    Wrap wrapU;
    Wrap wrapV;
};

struct ColorAtlas {
    Image image;  ///< Its sides are powers of two.
    /// The fraction of the source's resolution that the most detailed triangle keeps.
    float detail;
};

/// Paints each triangle, with its vertex colours multiplied in, into a square cell of a new texture. The meshes, of one
/// part each, get UVs into that texture and lose their colours. Returns nothing, and changes nothing, if there are too
/// many triangles.
[[nodiscard]] std::optional<ColorAtlas> bakeVertexColors(std::span<MeshData* const> meshes, const AtlasSource& source);

}  // namespace s3d::detail
