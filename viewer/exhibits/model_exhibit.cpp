#include "exhibits/model_exhibit.h"

#include <cmath>
#include <set>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <sprite3d/core/affine.h>

#include "numbers.h"
#include "paths.h"

namespace s3d::viewer {
namespace {

/// The grid position of a copy, on a square spiral around the first copy.
glm::vec3 placeInCrowd(int index) {
    const int ring = static_cast<int>(std::sqrt(index) + 1) / 2;
    if (ring == 0) return glm::vec3(0);
    const int step = index - (2 * ring - 1) * (2 * ring - 1);
    glm::ivec2 place(step % (2 * ring) - ring, -ring);
    for (int side = 0; side < step / (2 * ring); ++side) place = {-place.y, place.x};
    return {place.x, 0, place.y};
}

/// Walks the indices, because `Mesh::triangles` would copy many times the memory of a 3D scan's vertices.
AABB rigidBox(const MeshData& mesh, std::size_t part, const glm::mat4& transform) {
    const Affine affine = Affine::fromMatrix(transform);
    const float* positions = mesh.vertices.data() + mesh.offsetOf(Attribute::Position).value_or(0);
    const std::size_t stride = mesh.stride();
    AABB box;
    for (const std::uint32_t index : mesh.parts[part].indices)
        box.expand(affine.transformPoint(glm::make_vec3(positions + index * stride)));
    return box;
}

}  // namespace

ModelExhibit::ModelExhibit(std::shared_ptr<const Model> model) : model_(std::move(model)) {
    const ModelData& data = model_->data();
    joints_.resize(data.nodes.size());
    std::set<std::string> namespaces;
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        const NodeData& node = nodeAt(joint);
        for (const NodePartData& part : node.parts) meshes_.push_back({joint, &part});
        if (node.bone) ++boneCount_;
        if (const std::size_t colon = node.name.rfind(':'); colon != std::string::npos)
            namespaces.insert(node.name.substr(0, colon + 1));
        joints_[joint].hidden = !node.visible;
        if (node.parent == noIndex) continue;
        joints_[joint].depth = joints_[node.parent].depth + 1;
        joints_[node.parent].hasChildren = true;
    }
    if (namespaces.size() == 1) soleNamespace_ = *namespaces.begin();
    for (const MeshState& mesh : meshes_) {
        for (std::size_t joint = mesh.joint; joint != noIndex; joint = nodeAt(joint).parent)
            joints_[joint].leadsToMesh = true;
    }

    framesPerSecond = data.framesPerSecond;
    warnings = data.warnings;
    if (!hasMeshes()) {
        warnings.push_back({WarningCode::Unsupported,
                            {.file = data.file},
                            data.clips.empty() ? "it has no mesh to draw"
                                               : "it has clips and no mesh; open their model, and drop it on that"});
    }
    addClips(model_);
    rebuild();
}

void ModelExhibit::addClips(const std::shared_ptr<const Model>& source) {
    const std::string& file = source->data().file;
    if (source != model_ && source->clips().empty()) throw Error(ErrorCode::NotFound, {.file = file}, "it has no clip");
    for (std::size_t index = 0; index < source->clips().size(); ++index) {
        const ClipData& clip = source->clips()[index];
        sources_.push_back({source, index});
        const std::string name = clip.name.empty() ? fmt::format("Clip {}", index) : clip.name;
        clips.push_back({source == model_ ? name : nameOf(file) + ": " + name, clip.duration});
        if (source == model_) continue;
        const Clip bound = model_->bindClip(*source, index);
        if (bound.unmatchedTracks().empty()) continue;
        warnings.push_back({WarningCode::Repaired,
                            {.file = file},
                            fmt::format(R"({} tracks of "{}" move nodes that the model lacks, such as "{}")",
                                        bound.unmatchedTracks().size(), name, bound.unmatchedTracks()[0])});
    }
}

void ModelExhibit::overrideTexture(const std::shared_ptr<const Texture>& texture,
                                   const std::optional<std::string>& node) {
    for (MeshState& mesh : meshes_) {
        if (!node || nodeAt(mesh.joint).name == *node) mesh.textureOverride = texture;
    }
    stale_ = true;
}

void ModelExhibit::holdMorph(std::size_t target, std::optional<float> weight) {
    heldMorphs_.erase(target);
    if (weight) heldMorphs_[target] = *weight;
    for (const auto& child : root->children()) {
        auto& sprite = static_cast<Sprite3D&>(*child);
        weight ? sprite.setMorphWeight(target, *weight) : sprite.resetMorphWeight(target);
    }
}

void ModelExhibit::chooseVariant(std::string name) {
    variant_ = std::move(name);
    stale_ = true;
}

std::optional<std::string> ModelExhibit::selectedMesh() const {
    if (!selected_ || nodeAt(*selected_).parts.empty()) return std::nullopt;
    return nodeAt(*selected_).name;
}

bool ModelExhibit::isHidden(std::size_t joint) const {
    while (joint != noIndex && !joints_[joint].hidden) joint = nodeAt(joint).parent;
    return joint != noIndex;
}

glm::vec3 ModelExhibit::jointPosition(std::size_t joint) const {
    return body().jointTransform(joint)[3];
}

AABB ModelExhibit::meshBox(std::optional<std::size_t> joint) const {
    // Measure the vertices, since the sprite's own box has slack.
    AABB box;
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        if ((joint && meshes_[i].joint != *joint) || !body().mesh(i).visible()) continue;
        const NodePartData& part = *meshes_[i].part;
        const MeshData& mesh = model_->data().meshes[part.mesh];
        if (part.bones.empty() && mesh.morphOffsets.empty()) {
            box.expand(rigidBox(mesh, part.part, body().jointTransform(meshes_[i].joint)));
        } else {
            for (const glm::vec3 corner : body().mesh(i).triangles()) box.expand(corner);
        }
    }
    return box;
}

AABB ModelExhibit::box() const {
    AABB one = meshBox();
    for (std::size_t joint = 0; !hasMeshes() && joint < joints_.size(); ++joint) one.expand(jointPosition(joint));
    AABB all;
    for (const auto& sprite : crowd_) all.expand({one.min + sprite->position(), one.max + sprite->position()});
    return all;
}

AABB ModelExhibit::selectionBox() const {
    AABB box;
    if (!selected_) return box;
    std::vector<bool> isBelow(joints_.size());
    AABB origins;
    for (std::size_t joint = *selected_; joint < joints_.size(); ++joint) {
        const std::uint32_t parent = nodeAt(joint).parent;
        isBelow[joint] = joint == *selected_ || (parent != noIndex && isBelow[parent]);
        if (!isBelow[joint]) continue;
        origins.expand(jointPosition(joint));
        if (!nodeAt(joint).parts.empty()) box.expand(meshBox(joint));
    }
    if (!box.empty() && !nodeAt(*selected_).bone) return box;
    // The last bone of a finger is only a point, so add a margin of the length of the bone before it.
    const std::uint32_t parent = nodeAt(*selected_).parent;
    const float before = parent == noIndex ? 0 : glm::distance(jointPosition(parent), jointPosition(*selected_));
    const float whole = glm::length((hasMeshes() ? model_->boundingBox() : this->box()).size());
    const float margin = std::clamp(before, whole / 50, whole / 10);
    box.expand({origins.min - margin, origins.max + margin});
    return box;
}

std::size_t ModelExhibit::triangleCount() const {
    std::size_t triangles = 0;
    for (const MeshState& mesh : meshes_)
        triangles += model_->data().meshes[mesh.part->mesh].parts[mesh.part->part].indices.size() / 3;
    return triangles;
}

std::vector<Fact> ModelExhibit::facts() const {
    constexpr std::array formats{"", "c3b", "c3t", "OBJ", "FBX", "glTF", "imported"};
    const ModelData& data = model_->data();
    std::size_t vertices = 0;
    for (const MeshData& mesh : data.meshes) vertices += mesh.vertexCount();
    const glm::vec3 size = model_->boundingBox().size();
    return {{"Format", fmt::format("{} {}", formats.at(static_cast<std::size_t>(data.format)), data.version)},
            {"Triangles", std::to_string(triangleCount())},
            {"Vertices", std::to_string(vertices)},
            {"Meshes", std::to_string(meshes_.size())},
            {"Bones", std::to_string(boneCount_)},
            {"Size", shortNumbers(size, " × ")},
            {"Memory", fmt::format("{:.2f} MB", static_cast<double>(model_->cpuBytes()) / 1e6)}};
}

void ModelExhibit::start(Sprite3D& sprite, double fade, double speed) const {
    sprite.animator().setSpeed(speed);
    if (!clip_) return sprite.animator().stop(fade);
    const ClipSource& source = sources_[*clip_];
    const Model& model = *sprite.model();
    sprite.animator().play(
        source.file == model_ ? model.clip(source.index) : model.bindClip(*source.file, source.index),
        {.repeat = Repeat::Once, .speed = 0, .fade = fade});
}

void ModelExhibit::play(std::optional<std::size_t> clip, double fade, double speed) {
    clip_ = clip;
    time_ = 0;
    for (const auto& sprite : crowd_) start(*sprite, fade, speed);
    if (wires_) start(*wires_, fade, speed);
}

void ModelExhibit::seek(double seconds) {
    time_ = seconds;
    if (!clip_) return;
    body().animator().seek(seconds);
    if (wires_) wires_->animator().seek(seconds);
    const double duration = clips[*clip_].duration;
    // Offsets by the golden ratio leave no two neighbouring copies in the same pose.
    for (std::size_t i = 1; i < crowd_.size() && duration > 0; ++i)
        crowd_[i]->animator().seek(
            std::fmod(seconds + static_cast<double>(i) * std::numbers::phi * duration, duration));
}

void ModelExhibit::apply(const Display& display) {
    const Display old = std::exchange(display_, display);
    if (stale_ || old.shading != display.shading || old.wireframe != display.wireframe || old.crowd != display.crowd ||
        old.fileLights != display.fileLights || old.environment != display.environment)
        rebuild();
}

void ModelExhibit::restoreState(const Exhibit& earlier) {
    const auto* old = dynamic_cast<const ModelExhibit*>(&earlier);
    if (old == nullptr) return;
    search_ = old->search_;
    if (old->model_->morphTargets().size() == model_->morphTargets().size()) heldMorphs_ = old->heldMorphs_;
    for (std::size_t i = 0; i < old->joints_.size(); ++i) {
        const std::optional joint = model_->skeleton().find(old->nodeAt(i).name);
        if (!joint) continue;
        joints_[*joint].hidden = old->joints_[i].hidden;
        joints_[*joint].folded = old->joints_[i].folded;
        if (old->selected_ == i) selected_ = *joint;
        if (old->cameraJoint_ == i && nodeAt(*joint).camera != noIndex) cameraJoint_ = *joint;
    }
    if (std::ranges::count(model_->data().materialVariants, old->variant_) > 0) variant_ = old->variant_;
    stale_ = true;
}

void ModelExhibit::select(std::optional<std::size_t> joint) {
    selected_ = joint;
    stale_ = stale_ || display_.shading == Shading::Weights;
    for (std::size_t above = joint ? nodeAt(*joint).parent : noIndex; above != noIndex; above = nodeAt(above).parent)
        joints_[above].folded = false;
}

void ModelExhibit::configure(Sprite3D& sprite) {
    if (!variant_.empty()) sprite.setVariant(variant_);
    for (std::size_t i = 0; i < meshes_.size(); ++i) {
        Mesh mesh = sprite.mesh(i);
        mesh.setVisible(!isHidden(meshes_[i].joint));
        Material material = mesh.material();
        if (meshes_[i].textureOverride) material.texture = meshes_[i].textureOverride;
        shadings_.apply(display_.shading, material);
        if (&sprite == wires_.get()) material = Shadings::wires();
        if (material != mesh.material()) mesh.setMaterial(material);
    }
    for (const auto& [target, weight] : heldMorphs_) sprite.setMorphWeight(target, weight);
    start(sprite, 0, 0);
}

void ModelExhibit::rebuild() {
    stale_ = false;
    root->removeAllChildren();
    crowd_.clear();
    const auto shown = display_.shading == Shading::Weights ? withWeightColors(*model_, selected_) : model_;
    const glm::vec3 size = model_->boundingBox().size();
    for (int i = 0; i < display_.crowd; ++i) {
        crowd_.push_back(root->addChild(Sprite3D::create(shown)));
        crowd_.back()->setPosition(placeInCrowd(i) * 1.2f * std::max(size.x, size.z));
    }
    wires_ = display_.wireframe ? root->addChild(Sprite3D::create(model_)) : nullptr;
    for (const auto& sprite : crowd_) configure(*sprite);
    if (wires_) configure(*wires_);
    if (display_.fileLights && !display_.environment) addFileLights();
    seek(time_);
}

}  // namespace s3d::viewer
