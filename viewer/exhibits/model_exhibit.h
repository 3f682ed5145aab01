#pragma once

#include "exhibits/shading.h"

namespace s3d::viewer {

/// A model, with the copies of it that make its wireframe and its crowd.
class ModelExhibit final : public Exhibit {
public:
    explicit ModelExhibit(std::shared_ptr<const Model> model);

    /// Adds all clips of another file.
    ///
    /// @throws Error if they do not fit the model.
    void addClips(const std::shared_ptr<const Model>& source);
    /// Replaces the texture on the meshes of a node, or on all meshes.
    void overrideTexture(const std::shared_ptr<const Texture>& texture, const std::optional<std::string>& node);

    /// Holds a morph target at a weight. An empty weight gives the target back to the clips.
    void holdMorph(std::size_t target, std::optional<float> weight);

    /// Chooses a material variant of the model, or with an empty name the default materials.
    void chooseVariant(std::string name);
    /// Looks through the camera of a joint, or with no joint through the stage's own camera.
    void chooseCamera(std::optional<std::size_t> joint) { cameraJoint_ = joint; }

    [[nodiscard]] bool hasMeshes() const { return !meshes_.empty(); }
    /// The name of the selected node, if the node has a mesh.
    [[nodiscard]] std::optional<std::string> selectedMesh() const;

    [[nodiscard]] bool flat() const override { return false; }
    [[nodiscard]] AABB box() const override;
    [[nodiscard]] AABB selectionBox() const override;
    [[nodiscard]] std::vector<Fact> facts() const override;
    [[nodiscard]] std::size_t triangleCount() const override;
    void play(std::optional<std::size_t> clip, double fade, double speed) override;
    void seek(double seconds) override;
    void apply(const Display& display) override;
    void restoreState(const Exhibit& earlier) override;

    // In model_lights.cpp.
    [[nodiscard]] bool hasPhysicalMaterials() const override;
    [[nodiscard]] std::optional<Viewpoint> viewpoint() const override;
    // In model_overlay.cpp.
    void click(glm::vec2 pixel, const OverlayView& overlayView) override;
    void drawOverlay(const OverlayView& overlayView) override;
    // In model_tree.cpp.
    void showContents(Gui& gui) override;
    // In model_panels.cpp.
    void showSwitches(Display& display) override;
    void showDetails(Gui& gui) override;

private:
    struct JointState {
        int depth = 0;
        bool hasChildren = false;
        bool leadsToMesh = false;
        bool hidden = false;
        bool folded = false;
        float labelWidth = 0;  // The width in the node tree; 0 until it is measured.
    };

    /// One for each mesh, in the order of `Sprite3D::mesh`.
    struct MeshState {
        std::size_t joint;
        const NodePartData* part;
        std::shared_ptr<const Texture> textureOverride{};
    };

    struct ClipSource {
        std::shared_ptr<const Model> file;
        std::size_t index;
    };

    [[nodiscard]] Sprite3D& body() const { return *crowd_.front(); }
    [[nodiscard]] const NodeData& nodeAt(std::size_t joint) const { return model_->data().nodes[joint]; }
    [[nodiscard]] bool isHidden(std::size_t joint) const;
    [[nodiscard]] bool showsSkeleton() const { return display_.skeleton || !hasMeshes(); }
    /// True for a bone, and for every joint of a model that has no bones.
    [[nodiscard]] bool isInSkeleton(std::size_t joint) const { return boneCount_ == 0 || nodeAt(joint).bone; }
    [[nodiscard]] glm::vec3 jointPosition(std::size_t joint) const;
    /// The box of the first sprite's visible meshes, or of those of one joint.
    [[nodiscard]] AABB meshBox(std::optional<std::size_t> joint = {}) const;

    void select(std::optional<std::size_t> joint);
    void rebuild();
    void addFileLights();
    void configure(Sprite3D& sprite);
    void start(Sprite3D& sprite, double fade, double speed) const;
    void drawSkeleton(const OverlayView& overlayView) const;
    [[nodiscard]] std::string labelOf(std::size_t joint) const;
    /// The label without `soleNamespace_`.
    [[nodiscard]] std::string shortLabelOf(std::size_t joint) const;
    [[nodiscard]] bool matchesSearch(std::size_t joint) const;
    /// The rows of the node tree: the joints that are not folded away, or those that match the search and their
    /// ancestors.
    [[nodiscard]] std::vector<std::size_t> listedJoints() const;
    [[nodiscard]] float indentFor(std::span<const std::size_t> rows);
    void showJoint(Gui& gui, std::size_t joint, float indent);
    void showSelection(Gui& gui, std::size_t joint) const;
    void showLight(Display& display) const;
    void showVariants(Gui& gui);
    void showCameras(Gui& gui);
    void showMorphs(Gui& gui);
    void showMaterials(Gui& gui) const;

    std::shared_ptr<const Model> model_;
    std::vector<JointState> joints_;
    std::vector<MeshState> meshes_;
    std::vector<ClipSource> sources_;  // One for each of `clips`.
    std::size_t boneCount_ = 0;
    std::string soleNamespace_;  // Such as "mixamorig:"; empty if the nodes have none, or several.
    Shadings shadings_;

    Display display_;
    std::optional<std::size_t> selected_;
    std::map<std::size_t, float> heldMorphs_;
    std::string search_;
    std::string variant_;
    std::optional<std::size_t> cameraJoint_;
    std::optional<std::size_t> clip_;
    double time_ = 0;
    bool stale_ = false;  // True if `rebuild` must make the sprites again.
    std::vector<std::shared_ptr<Sprite3D>> crowd_;
    std::shared_ptr<Sprite3D> wires_;
};

}  // namespace s3d::viewer
