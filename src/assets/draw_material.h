#pragma once

#include "assets/material_maps.h"

namespace s3d::detail {

/// A material's plain numbers as mesh.vert.glsl fetches them. They are per-instance data, and so split no draw call.
struct MaterialNumbers {
    glm::vec4 uvScaleAndOffset;
    glm::vec4 specularAndShininess;  ///< The colour is linear. If physical: metal and roughness.
    glm::vec4 emissiveAndCutoff;     ///< The colour is linear.
    glm::vec4 strengths;             ///< Of the normal map in x and y, of the light map, and of the occlusion map.
    glm::vec4 uvTurnSetAndOutline;   ///< The cosine and sine of the UV rotation, the UV set, and the outline's width.
};

/// The rest of a physical material's numbers, as physical.frag.glsl takes them. Colours are linear.
struct PhysicalNumbers {
    glm::vec4 reflectanceAndWeight;
    glm::vec4 coat;  ///< Its weight, its roughness, and the scale of its normal map.
    glm::vec4 sheenAndRoughness;
    glm::vec4 volume;      ///< Transmission, thickness and the index of refraction.
    glm::vec4 absorption;  ///< For each unit of length.
};

/// What decides the draws that a mesh part becomes. Frames read it for each part, and a whole `Material` is large.
struct DrawTraits {
    glm::vec4 tint{1};  ///< The colour that multiplies the texture, and the opacity if the material blends.
    AlphaMode alphaMode = AlphaMode::Opaque;
    BlendFunc blendFunc{};  ///< Normal, unless `alphaMode` is `Blend`.
    /// Its opaque places write depth. Leaves and hair are mostly opaque, and that keeps their order within one mesh.
    bool writesDepthWhereOpaque = true;
    bool hasOutline = false;
    bool castsShadows = true;
};

/// A material, and what frames need of it. That is worked out when it changes, and not for each draw.
class DrawMaterial {
public:
    explicit DrawMaterial(Material material) : values(std::move(material)) { digest(); }

    /// To be called when `values` has changed.
    void digest();

    /// A 64-bit hash of the textures, the shader, its shared uniforms and the GL state. Meshes with equal ids share a
    /// draw call.
    [[nodiscard]] std::uint64_t id() const { return id_; }
    [[nodiscard]] const DrawTraits& traits() const { return traits_; }
    [[nodiscard]] const MaterialNumbers& numbers() const { return numbers_; }
    /// The values of its shader's `InstanceUniforms`. If there are none, all uniforms are set for each draw call.
    [[nodiscard]] std::span<const glm::vec4> uniformTexels() const { return uniformTexels_; }
    /// Only for a physical material.
    [[nodiscard]] const PhysicalNumbers& physicalNumbers() const { return physicalNumbers_; }
    /// The maps that it has textures for, and can have at once.
    [[nodiscard]] MapSet maps() const { return maps_; }
    /// Those of them that have coordinates of their own.
    [[nodiscard]] MapSet placedMaps() const { return placedMaps_; }
    /// True if some had to be left out.
    [[nodiscard]] bool hasTooManyMaps() const { return hasTooManyMaps_; }
    /// True if more than the first UV set, scaled and offset, is needed.
    [[nodiscard]] bool needsAllUvs() const { return needsAllUvs_; }
    /// True if what lies behind it is seen through it, refracted.
    [[nodiscard]] bool transmits() const { return transmits_; }

    Material values;

private:
    void findMaps();
    void packUniforms();
    void findTraits();

    std::uint64_t id_ = 0;
    DrawTraits traits_;
    MapSet maps_ = 0;
    MapSet placedMaps_ = 0;
    bool hasTooManyMaps_ = false;
    bool needsAllUvs_ = false;
    bool transmits_ = false;
    std::vector<glm::vec4> uniformTexels_;
    MaterialNumbers numbers_{};
    PhysicalNumbers physicalNumbers_{};
};

}  // namespace s3d::detail
