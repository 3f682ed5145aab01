#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/mat3x2.hpp>

#include <sprite3d/core/math.h>

namespace s3d {

/// The role of a texture in a material.
///
/// A map of a physical material multiplies the factor of the same name, and is read from the channel that glTF
/// specifies. c3b and c3t can hold only the usages up to `Reflection`.
enum class TextureUsage {
    Unused,        ///< A texture with no known role, which is not drawn.
    Diffuse,       ///< The diffuse colour of a classic material, or the base colour of a physical one.
    Normal,        ///< A normal map in tangent space.
    Transparency,  ///< An opacity map, which is read from its alpha if it has any, and else from its brightness.
    Ambient,       ///< An ambient colour map, which is not drawn.
    Emissive,      ///< The light that the surface emits.
    Specular,      ///< The colour of highlights in a classic material.
    Shininess,     ///< A map of the specular exponent, which is not drawn.
    Bump,          ///< A bump map, which is drawn only if its colours show it to be a normal map.
    Reflection,    ///< A reflection map, which is not drawn.

    Metallic,              ///< Metalness, in blue. glTF's image of metalness and roughness is listed under both usages.
    Roughness,             ///< Roughness, in green.
    Occlusion,             ///< Ambient occlusion, in red: the share of the ambient light that arrives.
    SpecularWeight,        ///< The strength of a non-metal's reflection, in alpha.
    SpecularColor,         ///< The tint of a non-metal's reflection, in sRGB.
    Clearcoat,             ///< The strength of the clear coat, in red.
    ClearcoatRoughness,    ///< The roughness of the clear coat, in green.
    ClearcoatNormal,       ///< The clear coat's normal map, in tangent space.
    SheenColor,            ///< The colour of the sheen, in sRGB.
    SheenRoughness,        ///< The roughness of the sheen, in alpha.
    Transmission,          ///< The share of light that passes through, in red.
    Thickness,             ///< The thickness of the volume, in green.
    Iridescence,           ///< The strength of the iridescence, in red. Not drawn.
    IridescenceThickness,  ///< The thin film's thickness between its two bounds, in green. Not drawn.
    Anisotropy,            ///< The anisotropy's direction in red and green, and its strength in blue. Not drawn.
    SpecularGlossiness,    ///< The specular colour in sRGB, and the glossiness in alpha.
    Light,                 ///< A light map in sRGB: baked light, usually on the second UV set.
};

/// The name of a usage in capitals, such as "DIFFUSE". The usages that c3b has are spelled as in c3b.
[[nodiscard]] std::string_view toString(TextureUsage usage);

/// How a texture is sampled where UVs lie outside 0 to 1.
enum class Wrap {
    Repeat,  ///< The texture tiles.
    Clamp,   ///< The texture's edge pixels extend outwards.
    Mirror,  ///< The texture tiles, with every other copy mirrored.
};

/// An OpenGL texture filter, as a glTF sampler states it. For drawing, a pair of these becomes one `Filter`.
enum class SamplerFilter : std::uint8_t {
    Unspecified,           ///< The file leaves the choice open.
    Nearest,               ///< `GL_NEAREST`.
    Linear,                ///< `GL_LINEAR`.
    NearestMipmapNearest,  ///< `GL_NEAREST_MIPMAP_NEAREST`.
    LinearMipmapNearest,   ///< `GL_LINEAR_MIPMAP_NEAREST`.
    NearestMipmapLinear,   ///< `GL_NEAREST_MIPMAP_LINEAR`.
    LinearMipmapLinear,    ///< `GL_LINEAR_MIPMAP_LINEAR`.
};

/// A material's reference to an image, with the way in which that image is sampled.
struct TextureData {
    std::string id{};      ///< The texture's name in the model file, which may be empty.
    std::string file{};    ///< The image's path, as the model file stores it.
    std::string folder{};  ///< The folder that `file` is relative to, itself relative to the model's folder.
    TextureUsage usage = TextureUsage::Diffuse;  ///< The texture's role in the material.
    Wrap wrapU = Wrap::Repeat;                   ///< The wrap mode along U.
    Wrap wrapV = Wrap::Repeat;                   ///< The wrap mode along V.
    glm::vec2 uvOffset{0};                       ///< The offset that is added to UVs, after their scale and rotation.
    glm::vec2 uvScale{1};  ///< The factor for UVs, which applies before their rotation and offset.
    /// The bytes of the image file if the model embeds them, and otherwise null. For an embedded image, `file` is only
    /// a name.
    std::shared_ptr<const std::vector<std::byte>> embedded{};

    /// The rotation of UVs about (0, 0), in radians. As in glTF, a positive angle turns the picture clockwise.
    float uvRotation = 0;
    std::uint32_t uvSet = 0;  ///< The UV set to sample with: 0 to 3, for `Attribute::TexCoord0` to `TexCoord3`.
    SamplerFilter magFilter = SamplerFilter::Unspecified;  ///< The filter for a magnified texture.
    SamplerFilter minFilter = SamplerFilter::Unspecified;  ///< The filter for a minified texture.
    float strength = 1;  ///< The factor for a normal map's slopes, an occlusion map's darkening or a light map's light.

    /// The matrix of `uvScale`, `uvRotation` and `uvOffset`. The texture is sampled at `uvTransform() * glm::vec3(uv,
    /// 1)`.
    [[nodiscard]] glm::mat3x2 uvTransform() const;
};

/// The factors of a physically based (PBR) material: glTF's metallic-roughness model and its extensions. The defaults
/// are glTF's, and colours are sRGB.
struct PhysicalProperties {
    float metallic = 1;          ///< Metalness, from 0 (a non-metal) to 1 (a metal).
    float roughness = 1;         ///< Roughness, from 0 (a mirror) to 1 (matt).
    float ior = 1.5f;            ///< The index of refraction, which sets how much a non-metal reflects.
    float specularWeight = 1;    ///< The strength of a non-metal's reflection, from 0 to 1.
    glm::vec3 specularColor{1};  ///< The tint of a non-metal's reflection.

    float clearcoat = 0;           ///< The strength of a clear coat, as on car paint, from 0 to 1.
    float clearcoatRoughness = 0;  ///< The roughness of the clear coat, from 0 to 1.
    glm::vec3 sheenColor{0};       ///< The colour of a sheen, as on velvet. Black means no sheen.
    float sheenRoughness = 0;      ///< The roughness of the sheen, from 0 to 1.

    float transmission = 0;  ///< The share of the unreflected light that passes through, as in glass, from 0 to 1.
    float thickness = 0;  ///< The thickness of the volume behind the surface, in the mesh's units; 0 for a thin wall.
    /// The distance in the volume after which white light has become `attenuationColor`. 0 means no attenuation.
    float attenuationDistance = 0;
    glm::vec3 attenuationColor{1};  ///< The colour of white light after `attenuationDistance` in the volume.
    float dispersion = 0;           ///< How much refraction splits colours, as 20 over the Abbe number. Not drawn.

    float iridescence = 0;                ///< The strength of thin-film iridescence, from 0 to 1. Not drawn.
    float iridescenceIor = 1.3f;          ///< The thin film's index of refraction.
    float iridescenceThicknessMin = 100;  ///< The thin film's least thickness, in nanometres.
    float iridescenceThicknessMax = 400;  ///< The thin film's greatest thickness, in nanometres.
    float anisotropy = 0;          ///< How much highlights are stretched, as on brushed metal, from 0 to 1. Not drawn.
    float anisotropyRotation = 0;  ///< The direction of the anisotropy, in radians from the tangent.

    /// True for glTF's older specular-glossiness model. `specularColor` is then the reflectance, `roughness` is 1 −
    /// glossiness, and `metallic` is unused.
    bool specularGlossiness = false;

    /// Compares all members.
    friend bool operator==(const PhysicalProperties&, const PhysicalProperties&) = default;
};

/// A material as its file describes it: a classic one for Blinn-Phong shading, or a physical one.
///
/// The two kinds share the colours, the alpha and the list of textures, and differ in how these combine:
///
/// |            | Classic                                     | Physical                               |
/// | ---------- | ------------------------------------------- | -------------------------------------- |
/// | `diffuse`  | A texture replaces it                       | The base colour; a texture multiplies it |
/// | `emissive` | Black counts as white if there is a map     | A map multiplies it                    |
/// | `opacity`  | 0 counts as 1, which is what exporters mean | 0 is invisible                         |
struct MaterialData {
    std::string id{};       ///< The material's name in the file.
    glm::vec3 diffuse{1};   ///< The diffuse or base colour, in sRGB.
    glm::vec3 ambient{0};   ///< The ambient colour, in sRGB. Not drawn.
    glm::vec3 emissive{0};  ///< The colour of the light that the surface emits, in sRGB.
    glm::vec3 specular{0};  ///< A classic material's highlight colour. With a specular map, black counts as white.
    float shininess = 0;    ///< A classic material's Blinn exponent. At 0, only a specular map gives highlights.
    float opacity = 1;      ///< The material's alpha, from 0 to 1.
    std::vector<TextureData> textures{};  ///< The material's textures, of any usage.
    /// The threshold of an alpha test. If set, the surface has holes where alpha is below the threshold, and does not
    /// blend.
    std::optional<float> alphaCutoff{};
    bool doubleSided = false;  ///< True if back faces are drawn too.

    std::optional<PhysicalProperties> physical{};  ///< The factors of a physical material; empty for a classic one.
    /// True if the material blends by the alpha of its diffuse texture and its vertices. A transparency map or an
    /// opacity below 1 also makes a material blend.
    bool blended = false;
    bool unlit = false;          ///< True if the material ignores lights.
    float emissiveStrength = 1;  ///< The factor for `emissive`, in linear light.
    /// True if `shininess` is only the value that an exporter writes when the artist chose none. Such a shininess is
    /// drawn as 0.
    bool shininessIsDefault = false;
    std::string extras{};  ///< The `extras` of a glTF material, as JSON.

    /// The first of `textures` that has this usage and names a file, or null.
    [[nodiscard]] const TextureData* texture(TextureUsage usage) const;
};

}  // namespace s3d
