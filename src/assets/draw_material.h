#pragma once

#include <sprite3d/assets/material.h>

namespace s3d::detail {

/// A material's plain numbers as mesh.vert.glsl fetches them. They are per-instance data, and so split no draw call.
struct MaterialNumbers {
    glm::vec4 uvScaleAndOffset;
    glm::vec4 specularAndShininess;  ///< The colour is linear.
    glm::vec4 emissiveAndCutoff;     ///< The colour is linear.
    glm::vec4 normalScale;           ///< In x and y.
};

/// A material, and what frames need of it. That is worked out when it changes, and not for each draw.
class DrawMaterial {
public:
    explicit DrawMaterial(Material material) : values(std::move(material)) { digest(); }

    /// To be called when `values` has changed.
    void digest();

    /// A 64-bit hash of the textures, the shader, its uniforms and the GL state. Meshes with equal ids share a draw
    /// call.
    [[nodiscard]] std::uint64_t id() const { return id_; }
    [[nodiscard]] const MaterialNumbers& numbers() const { return numbers_; }

    Material values;

private:
    std::uint64_t id_ = 0;
    MaterialNumbers numbers_{};
};

}  // namespace s3d::detail
