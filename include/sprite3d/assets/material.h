#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

/// What the alpha of a surface does. That alpha is the texture's × the opacity map's × the vertex colour's.
enum class AlphaMode : std::uint8_t {
    Opaque,  ///< Nothing.
    Test,    ///< Below `alphaCutoff` there is a hole, and the rest is opaque.
    Blend,   ///< It is see-through. Such meshes are drawn after the others, from back to front.
};

/// Which side of a triangle is not drawn.
enum class Culling : std::uint8_t { Back, Front, Off };

/// How a mesh looks. A plain value; see `Mesh::editMaterial`. Copies of a mesh share a draw call if their materials
/// differ only in colours and numbers other than `uniforms`.
struct Material {
    /// Replaces `color`. To tint a texture, set the node's colour.
    std::shared_ptr<const Texture> texture{};
    glm::vec3 color{1};

    // These show only where the mesh is lit. Each map multiplies its colour.
    glm::vec3 specular{0};  ///< The colour of highlights.
    float shininess = 32;   ///< Blinn's exponent: the higher, the smaller they are.
    std::shared_ptr<const Texture> specularMap{};
    glm::vec3 emissive{0};  ///< Is added, whatever the light.
    std::shared_ptr<const Texture> emissiveMap{};
    /// In tangent space, with red to the right and green upwards. The mesh needs no tangents.
    std::shared_ptr<const Texture> normalMap{};
    glm::vec2 normalScale{1};  ///< Of its slopes. (1, -1) suits a map that was made for DirectX.

    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;  ///< For `AlphaMode::Test`.
    float opacity = 1;         ///< For `AlphaMode::Blend`, as is the next.
    BlendFunc blendFunc{};
    /// Gives alpha from its own alpha if it has any, and else from its brightness.
    std::shared_ptr<const Texture> opacityMap{};

    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter filter = Filter::Mipmap;
    glm::vec2 uvOffset{0};  ///< Textures are sampled at uv × `uvScale` + `uvOffset`.
    glm::vec2 uvScale{1};

    Culling culling = Culling::Back;
    /// Whether it hides what is drawn behind it later. By default it does where it is opaque.
    std::optional<bool> writesDepth{};
    bool testsDepth = true;  ///< Off, it shows through all that is opaque.
    bool wireframe = false;
    bool unlit = false;  ///< Ignores the scene's lights.
    /// A blended mesh casts as much shadow as it is opaque, and none with a blend function other than the normal one.
    bool castsShadows = true;
    bool receivesShadows = true;
    bool receivesFog = true;

    std::shared_ptr<const Shader> shader{};
    Uniforms uniforms{};

    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace s3d
