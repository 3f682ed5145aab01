#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include <sprite3d/assets/material.h>

namespace s3d {

namespace detail {
class ModelInstance;
}

/// A handle to one mesh of a `Sprite3D`: a part of the model that has one material.
///
/// The handle is valid for as long as the sprite lives, and changes only that sprite. A handle that was found by name
/// stands for all meshes with that name: its setters change all of them, and its getters report on the first.
class Mesh {
public:
    /// The mesh's name: `NodePartData::name`, or else the name of the node that draws the mesh.
    [[nodiscard]] std::string_view name() const;

    /// Shows or hides the mesh. A mesh starts hidden if the file hides its node.
    void setVisible(bool visible);
    /// Whether the mesh is shown.
    [[nodiscard]] bool visible() const;

    /// The mesh's material, which is the model's until a setter changes it. The reference is valid until the next
    /// change.
    [[nodiscard]] const Material& material() const;
    /// Replaces the mesh's material with a copy of `material`.
    /// @throws std::invalid_argument if the material contains a NaN.
    void setMaterial(const Material& material);
    /// Calls `edit` with the sprite's own copy of the material, whose new values are not checked:
    ///
    ///     mesh.editMaterial([](Material& material) { material.wireframe = true; });
    void editMaterial(const std::function<void(Material&)>& edit);
    /// Sets the material's colour texture. With null, the material's plain colour shows.
    void setTexture(const std::shared_ptr<const Texture>& texture);
    /// Sets the material's `Material::alphaMode` and `Material::alphaCutoff`.
    void setAlphaMode(AlphaMode mode, float cutoff = 0.5f);
    /// Discards all changes, and returns to the model's material.
    void resetMaterial();

    /// The three corners of each triangle, in world space and in the current pose. The vertices are skinned on the CPU,
    /// which is slow.
    [[nodiscard]] std::vector<glm::vec3> triangles() const;

private:
    friend class Sprite3D;

    Mesh(detail::ModelInstance& instance, std::size_t index, bool withNamesakes)
        : instance_(&instance), index_(index), withNamesakes_(withNamesakes) {}

    template <typename Action>
    void forEach(Action action) const;

    detail::ModelInstance* instance_;
    std::size_t index_;
    bool withNamesakes_;
};

}  // namespace s3d
