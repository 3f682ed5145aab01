#include <sprite3d/scene/mesh.h>

#include "animation/finite.h"
#include "animation/posed_submesh.h"
#include "scene/model_instance.h"
#include "scene/transforms.h"

namespace s3d {

template <typename Action>
void Mesh::forEach(Action action) const {
    const std::span<const detail::Submesh> submeshes = instance_->submeshes();
    const std::size_t end = withNamesakes_ ? submeshes.size() : index_ + 1;
    for (std::size_t i = index_; i < end; ++i) {
        if (submeshes[i].name == name()) action(i);
    }
}

std::string_view Mesh::name() const {
    return instance_->submeshes()[index_].name;
}

void Mesh::setVisible(bool visible) {
    forEach([&](std::size_t submesh) { instance_->setVisible(submesh, visible); });
}

bool Mesh::visible() const {
    return instance_->isVisible(index_);
}

const Material& Mesh::material() const {
    return instance_->materialValues(index_);
}

void Mesh::editMaterial(const std::function<void(Material&)>& edit) {
    forEach([&](std::size_t submesh) { edit(instance_->editMaterial(submesh)); });
}

void Mesh::setMaterial(const Material& material) {
    // A NaN in any member makes a material unequal to itself. Some members may be infinite, such as a distance.
    if (const Material& same = material; material != same) detail::throwNotFinite("setMaterial");
    detail::requireFinite("setMaterial", material.color, material.specular, material.shininess, material.emissive,
                          material.emissiveStrength, material.opacity, material.uvOffset, material.uvScale);
    editMaterial([&](Material& own) { own = material; });
}

void Mesh::setTexture(const std::shared_ptr<const Texture>& texture) {
    editMaterial([&](Material& material) { material.texture = texture; });
}

void Mesh::setAlphaMode(AlphaMode mode, float cutoff) {
    detail::requireFinite("setAlphaMode", cutoff);
    editMaterial([=](Material& material) {
        material.alphaMode = mode;
        material.alphaCutoff = cutoff;
    });
}

void Mesh::resetMaterial() {
    forEach([&](std::size_t submesh) { instance_->resetMaterial(submesh); });
}

std::vector<glm::vec3> Mesh::triangles() const {
    const Affine& world = detail::worldOf(instance_->node());
    std::vector<glm::vec3> corners;
    forEach([&](std::size_t index) {
        const detail::PosedSubmesh posed(instance_->model()->data(), instance_->submeshes()[index], instance_->pose(),
                                         world);
        for (std::size_t i = 0; i < posed.cornerCount(); ++i) corners.push_back(posed.corner(i));
    });
    return corners;
}

}  // namespace s3d
