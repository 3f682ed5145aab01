#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

/// What a surface's alpha does. That alpha is the product of the alphas of the texture, the opacity map and the vertex
/// colour.
enum class AlphaMode : std::uint8_t {
    Opaque,  ///< Alpha is ignored.
    Test,    ///< The surface has holes where alpha is below `Material::alphaCutoff`, and is opaque elsewhere.
    Blend,   ///< The surface is see-through. Blended meshes are drawn after the others, from back to front.
};

/// Which faces of a mesh are not drawn.
enum class Culling : std::uint8_t {
    Back,   ///< Back faces are skipped.
    Front,  ///< Front faces are skipped.
    Off,    ///< Both sides are drawn.
};

/// How a texture wraps and is filtered.
struct Sampler {
    Wrap wrapU = Wrap::Repeat;       ///< The wrap mode along U.
    Wrap wrapV = Wrap::Repeat;       ///< The wrap mode along V.
    Filter filter = Filter::Mipmap;  ///< The filter.

    /// Compares all members.
    friend bool operator==(const Sampler&, const Sampler&) = default;
};

/// The UV set, UV transform and sampler of one map of a material; see `Material::mapSampling`.
struct MapSampling {
    std::uint32_t uvSet = 0;  ///< The mesh's UV set to sample with, from 0 to 3.
    glm::vec2 uvOffset{0};    ///< The offset that is added to UVs, after their scale and rotation.
    glm::vec2 uvScale{1};     ///< The factor for UVs, which applies before their rotation and offset.
    float uvRotation = 0;     ///< The rotation of UVs in radians; see `TextureData::uvRotation`.
    Sampler sampler{};        ///< How the map wraps and is filtered.

    /// Compares all members.
    friend bool operator==(const MapSampling&, const MapSampling&) = default;
};

/// A line around a mesh's silhouette, as in a cartoon. Only opaque surfaces get an outline.
struct MeshOutline {
    glm::vec3 color{0};  ///< The line's colour, in sRGB.
    /// The line's width at any distance, in pixels at a `Screen::pixelRatio` of 1. 0 means no outline.
    float width = 0;

    /// Compares all members.
    friend bool operator==(const MeshOutline&, const MeshOutline&) = default;
};

/// The appearance of a mesh, as a plain value; see `Mesh::editMaterial`. Colours are sRGB, and a null map is not used.
///
/// A material is classic (Blinn-Phong) unless `physical` is set. Highlights, emission and normal maps show only where
/// the mesh is lit.
///
/// Copies of a mesh still share a draw call if their materials differ only in colours and numbers. The exceptions are
/// arrays among `uniforms`, `mapSampling`, and the members of `physical` other than metalness and roughness.
struct Material {
    /// The colour texture. In a classic material the texture replaces `color`, so tint it by `Node::setColor`. In a
    /// physical material the texture multiplies `color`.
    std::shared_ptr<const Texture> texture{};
    glm::vec3 color{1};  ///< The diffuse colour of a classic material, or the base colour of a physical one.

    glm::vec3 specular{0};  ///< The colour of a classic material's highlights.
    float shininess = 32;   ///< A classic material's Blinn exponent: a higher one gives smaller highlights.
    std::shared_ptr<const Texture> specularMap{};  ///< A map that multiplies `specular`.
    glm::vec3 emissive{0};  ///< The light that the surface emits, which is added to the light that it reflects.
    std::shared_ptr<const Texture> emissiveMap{};  ///< A map that multiplies `emissive`.
    /// A normal map in tangent space, with red to the right and green upwards. The mesh needs no tangents.
    std::shared_ptr<const Texture> normalMap{};
    /// The factors for the normal map's slopes. (1, −1) suits a map that was made for DirectX.
    glm::vec2 normalScale{1};

    AlphaMode alphaMode = AlphaMode::Opaque;  ///< What the surface's alpha does.
    float alphaCutoff = 0.5f;                 ///< The threshold of `AlphaMode::Test`.
    /// The factor for alpha in `AlphaMode::Blend`, and for a physical material in `AlphaMode::Test` too.
    float opacity = 1;
    BlendFunc blendFunc{};  ///< The blend function of `AlphaMode::Blend`.
    /// A map that multiplies alpha: by the map's own alpha if it has any, and otherwise by its brightness.
    std::shared_ptr<const Texture> opacityMap{};

    Wrap wrapU = Wrap::Repeat;       ///< The textures' wrap mode along U.
    Wrap wrapV = Wrap::Repeat;       ///< The textures' wrap mode along V.
    Filter filter = Filter::Mipmap;  ///< The textures' filter.
    glm::vec2 uvOffset{0};           ///< The offset that is added to UVs, after `uvScale` and `uvRotation`.
    glm::vec2 uvScale{1};            ///< The factor for UVs, which applies before `uvRotation` and `uvOffset`.

    Culling culling = Culling::Back;  ///< Which faces are not drawn.
    /// Whether the mesh writes depth, and so hides what is later drawn behind it. By default it writes depth where it
    /// is opaque.
    std::optional<bool> writesDepth{};
    bool testsDepth = true;  ///< If false, the mesh shows through everything opaque.
    bool wireframe = false;  ///< Draws the triangles' edges instead of their faces.
    bool unlit = false;      ///< Ignores the scene's lights.
    /// Whether the mesh casts shadows. A blended mesh casts a shadow in proportion to its opacity, and only with the
    /// normal blend function.
    bool castsShadows = true;
    bool receivesShadows = true;  ///< Whether shadows darken the mesh.
    bool receivesFog = true;      ///< Whether the scene's fog covers the mesh.

    std::shared_ptr<const Shader> shader{};  ///< A custom shader, or null for the library's own shading.
    Uniforms uniforms{};                     ///< The values of the custom shader's uniforms.
    /// The samplers of the textures among `uniforms`, by name. A texture that is not listed is sampled as `texture` is.
    std::map<std::string, Sampler, std::less<>> uniformSamplers{};

    float uvRotation = 0;     ///< The rotation of UVs in radians; see `TextureData::uvRotation`.
    std::uint32_t uvSet = 0;  ///< The mesh's UV set that the textures use, from 0 to 3.
    /// The maps that have their own UV set, UV transform and sampler instead of the material's. The key of `texture` is
    /// `TextureUsage::Diffuse`, that of `opacityMap` is `TextureUsage::Transparency`, and the other maps have the usage
    /// of their name.
    std::map<TextureUsage, MapSampling> mapSampling{};

    /// The factor for `emissive`, in linear light. With `Bloom`, what is brighter than white glows.
    float emissiveStrength = 1;
    /// A map of baked light, which adds to the ambient light, and is all the light that an unlit mesh gets. The map
    /// uses the second UV set, unless `mapSampling` says otherwise.
    std::shared_ptr<const Texture> lightMap{};
    float lightMapStrength = 1;  ///< The factor for the light of `lightMap`.
    /// An ambient occlusion map, whose red is the share of the ambient light that arrives.
    std::shared_ptr<const Texture> occlusionMap{};
    float occlusionStrength = 1;  ///< The effect of `occlusionMap`, from 0 (none) to 1.
    MeshOutline outline{};        ///< A line around the silhouette; none by default.

    /// The factors of a physical material, which is shaded by glTF's metallic-roughness model. If set, `specular` and
    /// `shininess` are unused, and `specularMap` multiplies `PhysicalProperties::specularColor`.
    std::optional<PhysicalProperties> physical{};
    std::shared_ptr<const Texture> metallicMap{};   ///< A map whose blue multiplies `PhysicalProperties::metallic`.
    std::shared_ptr<const Texture> roughnessMap{};  ///< A map whose green multiplies `PhysicalProperties::roughness`.
    /// A map whose alpha multiplies `PhysicalProperties::specularWeight`.
    std::shared_ptr<const Texture> specularWeightMap{};
    std::shared_ptr<const Texture> clearcoatMap{};  ///< A map whose red multiplies `PhysicalProperties::clearcoat`.
    /// A map whose green multiplies `PhysicalProperties::clearcoatRoughness`.
    std::shared_ptr<const Texture> clearcoatRoughnessMap{};
    /// A map whose colour multiplies `PhysicalProperties::sheenColor`.
    std::shared_ptr<const Texture> sheenColorMap{};
    /// A map whose alpha multiplies `PhysicalProperties::sheenRoughness`.
    std::shared_ptr<const Texture> sheenRoughnessMap{};
    /// A map whose red multiplies `PhysicalProperties::transmission`.
    std::shared_ptr<const Texture> transmissionMap{};
    std::shared_ptr<const Texture> thicknessMap{};  ///< A map whose green multiplies `PhysicalProperties::thickness`.
    /// The normal map of the clear coat, which does not follow `normalMap`.
    std::shared_ptr<const Texture> clearcoatNormalMap{};
    float clearcoatNormalScale = 1;  ///< The factor for the slopes of `clearcoatNormalMap`.

    /// Compares all members.
    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace s3d
