#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

/// What the alpha of a surface does. That alpha is the texture's × the opacity map's × the vertex colour's.
enum class AlphaMode : std::uint8_t {
    Opaque,  ///< Nothing.
    Test,    ///< Below `alphaCutoff` there is a hole, and the rest is opaque.
    Blend,   ///< It is see-through. Such meshes are drawn after the others, from back to front.
};

/// Which side of a triangle is not drawn.
enum class Culling : std::uint8_t { Back, Front, None };

/// How a mesh looks. A plain value: copy one, change it, and give it to `Mesh::setMaterial`.
struct Material {
    /// Replaces `color`. To tint a texture, set the node's colour.
    std::shared_ptr<const Texture> texture{};
    glm::vec3 color{1};

    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;  ///< For `AlphaMode::Test`.
    float opacity = 1;         ///< For `AlphaMode::Blend`.
    /// Gives alpha from its own alpha if it has any, and else from its brightness.
    std::shared_ptr<const Texture> opacityMap{};

    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter filter = Filter::Mipmap;
    glm::vec2 uvOffset{0};  ///< Textures are sampled at uv × `uvScale` + `uvOffset`.
    glm::vec2 uvScale{1};

    Culling culling = Culling::Back;
    bool unlit = false;  ///< Ignores the scene's lights.

    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace s3d
