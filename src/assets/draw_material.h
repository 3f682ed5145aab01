#pragma once

#include "assets/material_maps.h"

namespace s3d::detail {

/// A material's plain numbers as mesh.vert.glsl fetches them. They are per-instance data, and so split no draw call.
struct MaterialNumbers {
    glm::vec4 uvScaleAndOffset;
    /// Linear colour and shininess. For a physical material: metallic in x, roughness in y.
    glm::vec4 specularAndShininess;
    glm::vec4 emissiveAndCutoff;  ///< The linear emissive colour, and the alpha cutoff.
    glm::vec4 strengths;  ///< The normal map's scale in x and y, and the strengths of the light and occlusion maps.
    glm::vec4 uvTurnSetAndOutline;  ///< The cosine and sine of the UV rotation, the UV set, and the outline's width.
};

/// The rest of a physical material's numbers, as physical.frag.glsl takes them. Colours are linear.
struct PhysicalNumbers {
    glm::vec4 reflectanceAndWeight;
    glm::vec4 coat;  ///< The clearcoat's weight, its roughness, and the scale of its normal map.
    glm::vec4 sheenAndRoughness;
    glm::vec4 volume;      ///< Transmission, thickness and the index of refraction.
    glm::vec4 absorption;  ///< The absorption coefficient per unit of length.
};

/// What decides the draws that a mesh part becomes. Frames read it for each part, and a whole `Material` is large.
struct DrawTraits {
    glm::vec4 tint{1};  ///< The colour that multiplies the texture, and the opacity if the material blends.
    AlphaMode alphaMode = AlphaMode::Opaque;
    BlendFunc blendFunc{};  ///< Normal, unless `alphaMode` is `Blend`.
    /// True if the opaque fragments of a blended material write depth. Leaves and hair are mostly opaque, so writing
    /// depth keeps them in the right order within one mesh.
    bool writesDepthWhereOpaque = true;
    bool hasOutline = false;
    bool castsShadows = true;
};

/// A `Material`, and the data that drawing derives from it. That data is computed when the material changes, and not
/// for each draw.
class DrawMaterial {
public:
    explicit DrawMaterial(Material material) : values(std::move(material)) { refresh(); }

    /// Recomputes the derived data. Call it after changing `values`.
    void refresh();

    /// A 64-bit hash of the textures, the shader, its shared uniforms and the GL state. Meshes with equal ids share a
    /// draw call.
    [[nodiscard]] std::uint64_t id() const { return id_; }
    /// A hash of what mainly selects the material's shader variant. It serves only to sort draw calls.
    [[nodiscard]] std::uint64_t variantId() const { return variantId_; }
    [[nodiscard]] const DrawTraits& traits() const { return traits_; }
    [[nodiscard]] const MaterialNumbers& numbers() const { return numbers_; }
    /// The values of the shader's `InstanceUniforms`. If this is empty, all uniforms are set for each draw call.
    [[nodiscard]] std::span<const glm::vec4> uniformTexels() const { return uniformTexels_; }
    /// Meaningful only for a physical material.
    [[nodiscard]] const PhysicalNumbers& physicalNumbers() const { return physicalNumbers_; }
    /// The maps that the shader samples: those for which the material has a texture, up to `mostMaps`.
    [[nodiscard]] MapSet maps() const { return maps_; }
    /// The subset of `maps()` that have their own UV set, UV transform or sampler.
    [[nodiscard]] MapSet ownSamplingMaps() const { return ownSamplingMaps_; }
    /// True if the material has more than `mostMaps` maps, so that some are left out.
    [[nodiscard]] bool hasTooManyMaps() const { return hasTooManyMaps_; }
    /// True if the shader needs more than the first UV set with a scale and an offset.
    [[nodiscard]] bool needsAllUvs() const { return needsAllUvs_; }
    /// True for a transmissive material such as glass, which shows the scene behind it, refracted.
    [[nodiscard]] bool transmits() const { return transmits_; }

    Material values;

private:
    void findMaps();
    void packUniforms();
    void findTraits();

    std::uint64_t id_ = 0;
    std::uint64_t variantId_ = 0;
    DrawTraits traits_;
    MapSet maps_ = 0;
    MapSet ownSamplingMaps_ = 0;
    bool hasTooManyMaps_ = false;
    bool needsAllUvs_ = false;
    bool transmits_ = false;
    std::vector<glm::vec4> uniformTexels_;
    MaterialNumbers numbers_{};
    PhysicalNumbers physicalNumbers_{};
};

}  // namespace s3d::detail
