#pragma once

#include <vector>

#include <sprite3d/scene/flat_node.h>

namespace s3d {

/// The look of a `RibbonTrail`. Colour and width change linearly from the ribbon's head to its tail.
struct RibbonOptions {
    double life = 0.3;  ///< The seconds for which a point stays in the ribbon. Must be above 0.
    /// The tip of a blade, in the node's own space. If set, the ribbon is the surface swept by the line from the node's
    /// origin to the tip, as for a sword. If empty, the ribbon is a band along the origin's path that faces the camera.
    std::optional<glm::vec3> blade{};
    float width = 1;  ///< The width of a band at its head, in the node's own units. Unused with `blade`.
    /// The share of the head's width that is left at the tail. A blade's ribbon narrows towards the blade's tip.
    float endWidth = 1;
    glm::vec4 startColor{1};         ///< The colour at the head, in sRGB with straight alpha.
    glm::vec4 endColor{1, 1, 1, 0};  ///< The colour at the tail, in sRGB with straight alpha.
    /// The ribbon's texture; null counts as white. U runs from 0 at the head to 1 at the tail. V starts from 0 at the
    /// blade's tip, or at the band's left edge.
    std::shared_ptr<const Texture> texture{};
};

/// A node that draws a fading ribbon along its recent path, in the 3D world or in a 2D layer. Add a trail to a sword or
/// a missile.
///
/// The trail records its position at the end of each `Scene::update`, and draws a smooth curve through those points.
class RibbonTrail : public FlatNode {
public:
    /// Makes a trail that is emitting.
    /// @throws std::invalid_argument as `setOptions` does.
    [[nodiscard]] static std::shared_ptr<RibbonTrail> create(const RibbonOptions& options = {});

    /// Constructs a trail as `create` does, for derived classes.
    explicit RibbonTrail(const RibbonOptions& options = {});
    ~RibbonTrail() override;

    /// Sets the look of the ribbon.
    /// @throws std::invalid_argument for a number that is not finite, and unless the life is above 0.
    void setOptions(const RibbonOptions& options);
    /// The look of the ribbon.
    [[nodiscard]] const RibbonOptions& options() const;

    /// Sets whether the ribbon grows; on by default. When emitting stops, the ribbon fades where it is. When emitting
    /// resumes, a new ribbon starts.
    void setEmitting(bool emitting);
    /// Whether the ribbon grows.
    [[nodiscard]] bool emitting() const;
    /// Removes the ribbon. Call this when the node jumps to another place.
    void clear();
    /// Makes the ribbon move with another node, such as a scrolling map, and clears the ribbon. The trail does not keep
    /// that node alive. With null, the default, the ribbon stays in the world.
    void setReference(const std::shared_ptr<const Node>& node);

    /// The box around the ribbon, in world space.
    [[nodiscard]] AABB boundingBox() const override;

private:
    class State;

    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void joinScene(detail::SceneState& scene) override;
    void leaveScene(detail::SceneState& scene) override;

    std::unique_ptr<State> state_;
};

}  // namespace s3d
