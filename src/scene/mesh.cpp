#include <sprite3d/scene/mesh.h>

#include "formats/model/vertex_view.h"
#include "scene/model_instance.h"

namespace s3d {
namespace {

/// As the vertex shader does it.
void appendCorners(const detail::Piece& piece, const detail::Pose& pose, const MeshData& mesh, const Affine& world,
                   std::vector<glm::vec3>& corners) {
    const detail::VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const detail::VertexView<glm::vec4> weightsOf(mesh, Attribute::BlendWeight);
    const detail::VertexView<glm::vec4> bonesOf(mesh, Attribute::BlendIndex);
    const std::span<const Affine> palette = piece.paletteIn(pose);
    const Affine toWorld = world * piece.transformIn(pose);

    for (const std::uint32_t vertex : mesh.parts[piece.source->part].indices) {
        glm::vec3 position = positions[vertex];
        if (!palette.empty()) {
            const glm::vec4 weights = weightsOf[vertex];
            const glm::uvec4 bones(bonesOf[vertex]);
            glm::vec3 sum(0);
            for (int k = 0; k < 4; ++k) sum += palette[bones[k]].transformPoint(position) * weights[k];
            position = sum;
        }
        corners.push_back(toWorld.transformPoint(position));
    }
}

}  // namespace

template <typename Action>
void Mesh::forEach(Action action) const {
    const std::span<const detail::Piece> pieces = instance_->pieces();
    const std::size_t end = withNamesakes_ ? pieces.size() : index_ + 1;
    for (std::size_t i = index_; i < end; ++i) {
        if (pieces[i].name == name()) action(i);
    }
}

std::string_view Mesh::name() const {
    return instance_->pieces()[index_].name;
}

void Mesh::setVisible(bool visible) {
    forEach([&](std::size_t piece) { instance_->setVisible(piece, visible); });
}

bool Mesh::visible() const {
    return instance_->isVisible(index_);
}

const Material& Mesh::material() const {
    return instance_->material(index_);
}

void Mesh::setMaterial(const Material& material) {
    forEach([&](std::size_t piece) { instance_->editMaterial(piece) = material; });
}

void Mesh::setTexture(const std::shared_ptr<const Texture>& texture) {
    forEach([&](std::size_t piece) { instance_->editMaterial(piece).texture = texture; });
}

void Mesh::setAlphaMode(AlphaMode mode, float cutoff) {
    forEach([&](std::size_t piece) {
        Material& material = instance_->editMaterial(piece);
        material.alphaMode = mode;
        material.alphaCutoff = cutoff;
    });
}

void Mesh::resetMaterial() {
    forEach([&](std::size_t piece) { instance_->resetMaterial(piece); });
}

std::vector<glm::vec3> Mesh::triangles() const {
    const Affine& world = detail::NodeTree::world(instance_->node());
    std::vector<glm::vec3> corners;
    forEach([&](std::size_t index) {
        const detail::Piece& piece = instance_->pieces()[index];
        const MeshData& mesh = instance_->model()->data().meshes[piece.source->mesh];
        appendCorners(piece, instance_->playback().pose(), mesh, world, corners);
    });
    return corners;
}

}  // namespace s3d
