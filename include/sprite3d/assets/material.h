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

/// How a texture repeats and is filtered.
struct Sampler {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter filter = Filter::Mipmap;

    friend bool operator==(const Sampler&, const Sampler&) = default;
};

/// Where one map lies on a mesh. The members mean what those of `Material` do.
struct MapPlacement {
    std::uint32_t uvSet = 0;
    glm::vec2 uvOffset{0};
    glm::vec2 uvScale{1};
    float uvRotation = 0;
    Sampler sampler{};

    friend bool operator==(const MapPlacement&, const MapPlacement&) = default;
};

/// A line around a mesh's silhouette. Only what is opaque gets one.
struct MeshOutline {
    glm::vec3 color{0};
    float width = 0;  ///< In pixels at a `Screen::pixelRatio` of 1, at any distance. 0 is none.

    friend bool operator==(const MeshOutline&, const MeshOutline&) = default;
};

/// How a mesh looks. A plain value; see `Mesh::editMaterial`. Copies of a mesh share a draw call if their materials
/// differ only in colours and numbers, but for arrays among `uniforms`, `mapPlacements`, and what `physical` has beyond
/// metal and roughness.
struct Material {
    /// Replaces `color`; to tint it, set the node's colour. In a physical material it multiplies `color`.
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
    float opacity = 1;         ///< For `AlphaMode::Blend`; in a physical material also for `Test`.
    BlendFunc blendFunc{};     ///< For `AlphaMode::Blend`.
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
    /// For the textures among `uniforms`, by name. One that is not listed is sampled as `texture` is.
    std::map<std::string, Sampler, std::less<>> uniformSamplers{};

    float uvRotation = 0;     ///< Radians, between `uvScale` and `uvOffset`; see `TextureData::uvRotation`.
    std::uint32_t uvSet = 0;  ///< Which of the mesh's sets the textures use, from 0 to 3.
    /// For the maps that do not follow the wraps, the filter and the UV members above. `texture` is listed as
    /// `TextureUsage::Diffuse`, `opacityMap` as `Transparency`, and the others by their names.
    std::map<TextureUsage, MapPlacement> mapPlacements{};

    float emissiveStrength = 1;  ///< Multiplies `emissive` in linear light. What is brighter than white blooms.
    /// Baked light, which joins the ambient light, and is all the light of an unlit mesh. Unless `mapPlacements` says
    /// otherwise, it lies on the second UV set.
    std::shared_ptr<const Texture> lightMap{};
    float lightMapStrength = 1;
    std::shared_ptr<const Texture> occlusionMap{};  ///< Its red is the share of the ambient light that arrives.
    float occlusionStrength = 1;
    MeshOutline outline{};

    /// If set, the mesh is shaded by glTF's metallic-roughness model. `specular` and `shininess` are then unused, and
    /// `specularMap` multiplies `PhysicalProperties::specularColor`.
    std::optional<PhysicalProperties> physical{};
    // Each multiplies its member of `physical`, by the channel that `TextureUsage` names.
    std::shared_ptr<const Texture> metallicMap{};
    std::shared_ptr<const Texture> roughnessMap{};
    std::shared_ptr<const Texture> specularWeightMap{};
    std::shared_ptr<const Texture> clearcoatMap{};
    std::shared_ptr<const Texture> clearcoatRoughnessMap{};
    std::shared_ptr<const Texture> sheenColorMap{};
    std::shared_ptr<const Texture> sheenRoughnessMap{};
    std::shared_ptr<const Texture> transmissionMap{};
    std::shared_ptr<const Texture> thicknessMap{};
    std::shared_ptr<const Texture> clearcoatNormalMap{};  ///< The coat does not follow `normalMap`.
    float clearcoatNormalScale = 1;

    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace s3d
