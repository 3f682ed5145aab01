#pragma once

#include <sprite3d/animation/animator.h>
#include <sprite3d/assets/model.h>
#include <sprite3d/scene/light.h>
#include <sprite3d/scene/mesh.h>

namespace s3d {

/// One copy of a model in a scene. It holds a pose and its own changes, and shares all else, so copies are cheap
/// and are drawn together.
///
/// Whatever takes a name or an index throws `Error` if the model has no such thing, but for `find...`.
class Sprite3D : public Node {
public:
    /// The model must not be null. A texture replaces that of every mesh.
    [[nodiscard]] static std::shared_ptr<Sprite3D> create(std::shared_ptr<const Model> model,
                                                          const std::shared_ptr<const Texture>& texture = nullptr);

    explicit Sprite3D(std::shared_ptr<const Model> model);
    ~Sprite3D() override;

    [[nodiscard]] const std::shared_ptr<const Model>& model() const;

    [[nodiscard]] Animator& animator();
    [[nodiscard]] const Animator& animator() const;

    [[nodiscard]] std::size_t meshCount() const;
    [[nodiscard]] Mesh mesh(std::size_t index);
    /// A mesh is named after the node of the model that holds it.
    [[nodiscard]] Mesh mesh(std::string_view name);
    /// As `mesh`, but nothing if none has that name.
    [[nodiscard]] std::optional<Mesh> findMesh(std::string_view name);
    // For every mesh.
    void editMaterials(const std::function<void(Material&)>& edit);
    void setTexture(const std::shared_ptr<const Texture>& texture);

    /// Gives every mesh the material that it has in one of `ModelData::materialVariants`, in place of any changes.
    /// An empty name gives it the model's own.
    void setVariant(std::string_view name);

    /// Holds a morph target at a weight, whatever the clips say, until it is reset. 1 is the whole shape; any finite
    /// number will do. A name stands for all targets of that name, and an index for one of `Model::morphTargets()`.
    void setMorphWeight(std::string_view target, float weight);
    void setMorphWeight(std::size_t target, float weight);
    /// Gives it back to the clips and to the model's own weight.
    void resetMorphWeight(std::string_view target);
    void resetMorphWeight(std::size_t target);
    /// In the current pose. A name stands for the first target of that name.
    [[nodiscard]] float morphWeight(std::string_view target) const;
    [[nodiscard]] float morphWeight(std::size_t target) const;

    /// A child that follows a joint, scale included: hang a weapon on it. It is made when first asked for, and its own
    /// transform is an offset from the joint. Indices are those of `Model::skeleton()`.
    std::shared_ptr<Node> attachNode(std::string_view joint);
    std::shared_ptr<Node> attachNode(std::size_t joint);
    /// As `attachNode`, but null if no joint has that name.
    [[nodiscard]] std::shared_ptr<Node> findAttachNode(std::string_view joint);

    /// Adds a child that shows another model in this one's pose: armour that was skinned to the same skeleton. Joints
    /// and morph targets are paired by name, and its own clips have no effect. Remove the child to take it off.
    /// @throws Error if they share no joint.
    std::shared_ptr<Sprite3D> wear(std::shared_ptr<const Model> part);

    /// From a joint's space to this node's, in the current pose.
    [[nodiscard]] glm::mat4 jointTransform(std::string_view joint) const;
    [[nodiscard]] glm::mat4 jointTransform(std::size_t joint) const;

    // The whole pose, as `jointTransform` has it. Each span needs one element for each joint of `Model::skeleton()`.
    void readJointTransforms(std::span<glm::mat4> joints) const;
    /// Holds all joints there, whatever clips and joint controls say, until they are reset: for a ragdoll. Clocks,
    /// events and morph weights go on. The numbers must be finite. Only the first call allocates.
    void setJointTransforms(std::span<const glm::mat4> joints);
    /// Gives the joints back to the animator.
    void resetJointTransforms();

    /// Holds every vertex of the visible meshes in the current pose. It is made from a box for each bone, so it may be
    /// a little larger than they are, and is kept until pose, transform or visibility changes.
    [[nodiscard]] AABB boundingBox() const override;
    /// The same in the sprite's own axes, and so tighter when that is turned. In world space.
    [[nodiscard]] OBB orientedBox() const;

    void setLightMask(LightMask mask);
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
