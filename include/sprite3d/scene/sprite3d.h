#pragma once

#include <sprite3d/animation/animator.h>
#include <sprite3d/assets/model.h>
#include <sprite3d/scene/light.h>
#include <sprite3d/scene/mesh.h>

namespace s3d {

/// A node that draws and animates one copy of a `Model`.
///
/// A sprite holds its pose and its own changes, and shares everything else, so copies are cheap and share draw calls.
/// Functions that take a name or an index throw `Error` if the model has no such thing, except those whose names start
/// with `find`.
class Sprite3D : public Node {
public:
    /// Makes a sprite in the rest pose. The model must not be null. If a texture is given, it replaces the colour
    /// texture of every mesh.
    [[nodiscard]] static std::shared_ptr<Sprite3D> create(std::shared_ptr<const Model> model,
                                                          const std::shared_ptr<const Texture>& texture = nullptr);

    /// Constructs a sprite as `create` does, for derived classes.
    explicit Sprite3D(std::shared_ptr<const Model> model);
    ~Sprite3D() override;

    /// The model that the sprite shows.
    [[nodiscard]] const std::shared_ptr<const Model>& model() const;

    /// The player of the sprite's clips, which lives as long as the sprite.
    [[nodiscard]] Animator& animator();
    /// The player of the sprite's clips, for reading.
    [[nodiscard]] const Animator& animator() const;

    /// The number of meshes: one for each mesh part that a node of the model draws.
    [[nodiscard]] std::size_t meshCount() const;
    /// A handle to one mesh, by an index below `meshCount()`.
    [[nodiscard]] Mesh mesh(std::size_t index);
    /// A handle to all meshes with that name. A mesh is usually named after the model's node that draws it.
    [[nodiscard]] Mesh mesh(std::string_view name);
    /// A handle to all meshes with that name, or empty if there is none.
    [[nodiscard]] std::optional<Mesh> findMesh(std::string_view name);
    /// Calls `edit` with the material of each mesh; see `Mesh::editMaterial`.
    void editMaterials(const std::function<void(Material&)>& edit);
    /// Sets the colour texture of every mesh. With null, the materials' plain colours show.
    void setTexture(const std::shared_ptr<const Texture>& texture);

    /// Gives every mesh its material from one of `ModelData::materialVariants`, and discards all changes to the
    /// materials. An empty name restores the model's own materials.
    void setVariant(std::string_view name);

    /// Holds all morph targets with that name at a weight, whatever the clips say, until `resetMorphWeight`. 1 is the
    /// full shape, and any finite weight is allowed.
    void setMorphWeight(std::string_view target, float weight);
    /// Holds one of `Model::morphTargets()` at a weight, whatever the clips say, until `resetMorphWeight`.
    void setMorphWeight(std::size_t target, float weight);
    /// Gives all morph targets with that name back to the clips and the model's own weights.
    void resetMorphWeight(std::string_view target);
    /// Gives one of `Model::morphTargets()` back to the clips and the model's own weight.
    void resetMorphWeight(std::size_t target);
    /// The current weight of the first morph target with that name.
    [[nodiscard]] float morphWeight(std::string_view target) const;
    /// The current weight of one of `Model::morphTargets()`.
    [[nodiscard]] float morphWeight(std::size_t target) const;

    /// A child node that follows the named joint, scale included: add a weapon to that node. The node is made on the
    /// first call, and its own transform is an offset from the joint.
    std::shared_ptr<Node> attachNode(std::string_view joint);
    /// A child node that follows a joint, by the joint's index in `Model::skeleton()`.
    std::shared_ptr<Node> attachNode(std::size_t joint);
    /// The child node that follows the named joint, as from `attachNode`, or null if there is no such joint.
    [[nodiscard]] std::shared_ptr<Node> findAttachNode(std::string_view joint);

    /// Adds and returns a child that shows another model in this sprite's pose, such as armour that was skinned to the
    /// same skeleton. Joints and morph targets are paired by name, and the child's own clips have no effect. Remove the
    /// child to take the part off.
    /// @throws Error if the two models share no joint.
    std::shared_ptr<Sprite3D> wear(std::shared_ptr<const Model> part);

    /// The matrix from the named joint's space to the sprite's own space, in the current pose.
    [[nodiscard]] glm::mat4 jointTransform(std::string_view joint) const;
    /// The matrix from a joint's space to the sprite's own space, by the joint's index in `Model::skeleton()`.
    [[nodiscard]] glm::mat4 jointTransform(std::size_t joint) const;

    /// Writes the `jointTransform` of every joint into `joints`.
    /// @throws std::invalid_argument unless the span has one element for each joint of `Model::skeleton()`.
    void readJointTransforms(std::span<glm::mat4> joints) const;
    /// Holds every joint at a matrix in the sprite's own space, as for a ragdoll, until `resetJointTransforms`. Clips
    /// and joint controls then no longer move the joints, but their times, events and morph weights go on. Only the
    /// first call allocates.
    /// @throws std::invalid_argument unless the span has one finite matrix for each joint of `Model::skeleton()`.
    void setJointTransforms(std::span<const glm::mat4> joints);
    /// Undoes `setJointTransforms`, and gives the joints back to the animator.
    void resetJointTransforms();

    /// The box in world space around the visible meshes in the current pose. The box is made from one box for each
    /// bone, so it may be a little too large. The result is cached until the pose, the transform or a mesh's visibility
    /// changes.
    [[nodiscard]] AABB boundingBox() const override;
    /// The box in world space around the visible meshes in the current pose, along the sprite's own axes. For a rotated
    /// sprite, this box is tighter than `boundingBox`.
    [[nodiscard]] OBB orientedBox() const;

    /// Selects the lights that reach the sprite: those whose `Light::mask` shares a bit with `mask`.
    void setLightMask(LightMask mask);
    /// The mask that selects the lights which reach the sprite; `allLights` by default.
    [[nodiscard]] LightMask lightMask() const;

private:
    friend class detail::ModelInstance;

    [[nodiscard]] detail::NodeTraits nodeTraits() const override;
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void prefetchContent() const override;
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    std::unique_ptr<detail::ModelInstance> instance_;
};

}  // namespace s3d
