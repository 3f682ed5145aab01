#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include <sprite3d/assets/material.h>

namespace s3d {

namespace detail {
class ModelInstance;
}

/// A handle to a part of one `Sprite3D` that has one material, valid as long as that sprite lives. What is set
/// through it changes no other sprite.
///
/// A handle that was found by name stands for all meshes of that name: it changes all, and reports on the first.
class Mesh {
public:
    [[nodiscard]] std::string_view name() const;

    /// A mesh starts hidden if the file hides its node.
    void setVisible(bool visible);
    [[nodiscard]] bool visible() const;

    /// The model's, until one of the setters below is called. The reference lasts until then.
    [[nodiscard]] const Material& material() const;
    void setMaterial(const Material& material);
    /// `mesh.editMaterial([](Material& material) { material.wireframe = true; })`
    void editMaterial(const std::function<void(Material&)>& edit);
    /// Null shows the material's colour.
    void setTexture(const std::shared_ptr<const Texture>& texture);
    void setAlphaMode(AlphaMode mode, float cutoff = 0.5f);
    /// Goes back to the model's material.
    void resetMaterial();

    /// Three corners for each triangle, in world space and in the current pose. It skins on the CPU, which is slow.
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
