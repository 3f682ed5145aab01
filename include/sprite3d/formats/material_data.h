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

/// What a texture is for. A map of a physical material multiplies the number or colour of the same name, and is read
/// from the channel that glTF gives it.
enum class TextureUsage {
    Unused,
    Diffuse,  ///< Also the base colour of a physical material.
    Normal,
    Transparency,
    Ambient,
    Emissive,
    Specular,  ///< The colour of highlights, in a classic material.
    Shininess,
    Bump,
    Reflection,

    // c3b and c3t cannot hold the rest.
    Metallic,              ///< Blue. glTF keeps it in one image with the roughness; that image is listed twice.
    Roughness,             ///< Green.
    Occlusion,             ///< Red: how much of the ambient light arrives.
    SpecularWeight,        ///< Alpha.
    SpecularColor,         ///< sRGB.
    Clearcoat,             ///< Red.
    ClearcoatRoughness,    ///< Green.
    ClearcoatNormal,       ///< In tangent space.
    SheenColor,            ///< sRGB.
    SheenRoughness,        ///< Alpha.
    Transmission,          ///< Red.
    Thickness,             ///< Green.
    Iridescence,           ///< Red.
    IridescenceThickness,  ///< Green, from the least to the greatest thickness.
    Anisotropy,            ///< The direction in red and green, and the strength in blue.
    SpecularGlossiness,    ///< The specular colour in sRGB, and the glossiness in alpha.
    Light,                 ///< sRGB: light that was baked, usually for the second UV set.
};

/// In capitals, as c3b spells the usages that it has: "DIFFUSE".
[[nodiscard]] std::string_view toString(TextureUsage usage);

enum class Wrap {
    Repeat,
    Clamp,
    Mirror,  ///< Repeats, with every other copy mirrored.
};

/// OpenGL's filters, as a glTF sampler names them.
enum class SamplerFilter : std::uint8_t {
    Unspecified,
    Nearest,
    Linear,
    NearestMipmapNearest,
    LinearMipmapNearest,
    NearestMipmapLinear,
    LinearMipmapLinear,
};

struct TextureData {
    std::string id{};
    std::string file{};    ///< As stored.
    std::string folder{};  ///< Where `file` starts from, seen from the model's folder.
    TextureUsage usage = TextureUsage::Diffuse;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    glm::vec2 uvOffset{0};  ///< UVs are scaled, then rotated, then offset; see `uvTransform`.
    glm::vec2 uvScale{1};
    /// The bytes of the image file, if the model holds them itself. Then `file` is only its name.
    std::shared_ptr<const std::vector<std::byte>> embedded{};

    float uvRotation = 0;     ///< Radians about (0, 0), as in glTF: a positive angle turns the picture clockwise.
    std::uint32_t uvSet = 0;  ///< 0 to 3, for `Attribute::TexCoord0` to `TexCoord3`.
    SamplerFilter magFilter = SamplerFilter::Unspecified;
    SamplerFilter minFilter = SamplerFilter::Unspecified;
    float strength = 1;  ///< Scales the slopes of a normal map, and the darkening of an occlusion map.

    /// The texture is sampled at `uvTransform() * glm::vec3(uv, 1)`.
    [[nodiscard]] glm::mat3x2 uvTransform() const;
};

/// The numbers of glTF's metallic-roughness model and of its extensions, with glTF's defaults. Colours are sRGB.
struct PhysicalProperties {
    float metallic = 1;
    float roughness = 1;
    float ior = 1.5f;  ///< The index of refraction, which sets how much a non-metal reflects.
    float specularWeight = 1;
    glm::vec3 specularColor{1};

    float clearcoat = 0;
    float clearcoatRoughness = 0;
    glm::vec3 sheenColor{0};
    float sheenRoughness = 0;

    float transmission = 0;  ///< How much of the light that is not reflected passes through.
    float thickness = 0;     ///< Of the volume behind the surface, in the mesh's units; 0 for a thin wall.
    /// White light has `attenuationColor` after this distance in the volume. 0 stands for no attenuation.
    float attenuationDistance = 0;
    glm::vec3 attenuationColor{1};
    float dispersion = 0;

    float iridescence = 0;
    float iridescenceIor = 1.3f;
    float iridescenceThicknessMin = 100;  ///< Nanometres.
    float iridescenceThicknessMax = 400;  ///< Nanometres.
    float anisotropy = 0;
    float anisotropyRotation = 0;  ///< Radians from the tangent.

    /// If set, the material is of glTF's older specular-glossiness kind: `specularColor` is the reflectance,
    /// `roughness` is 1 − glossiness, and `metallic` is unused.
    bool specularGlossiness = false;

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
    std::string id{};
    glm::vec3 diffuse{1};
    glm::vec3 ambient{0};
    glm::vec3 emissive{0};
    glm::vec3 specular{0};  ///< Classic only. Black counts as white if there is a map.
    float shininess = 0;    ///< Classic only: Blinn's exponent. At 0, only a specular map gives highlights.
    float opacity = 1;
    std::vector<TextureData> textures{};
    std::optional<float> alphaCutoff{};  ///< If set, there is a hole wherever alpha is below it, and no blending.
    bool doubleSided = false;

    std::optional<PhysicalProperties> physical{};
    /// Blends by the alpha of the diffuse texture and the vertices. A transparency map or an opacity below 1 also
    /// makes a material blend.
    bool blended = false;
    bool unlit = false;
    float emissiveStrength = 1;  ///< Multiplies the glow, in linear light.
    /// `shininess` is what an exporter writes when the artist chose none, and is drawn as 0.
    bool shininessIsDefault = false;
    std::string extras{};  ///< glTF's `extras`, as JSON.

    /// The first texture of that usage that names a file, or null.
    [[nodiscard]] const TextureData* texture(TextureUsage usage) const;
};

}  // namespace s3d
