#pragma once

#include <vector>

#include <sprite3d/scene/flat_node.h>

namespace s3d {

/// How a `RibbonTrail` looks. Colour and width go evenly from the head to where the ribbon is `life` old.
struct RibbonOptions {
    double life = 0.3;  ///< Seconds for which a place stays in the ribbon. Above 0.
    /// For a sword: the ribbon is the surface swept by the line from the node's origin to this point of its own space.
    /// By default the ribbon is a band along the origin's path, which faces the camera.
    std::optional<glm::vec3> blade{};
    float width = 1;  ///< Of the band, in the node's own units.
    /// The share of the width that is left at the tail. A blade's ribbon narrows towards the blade's tip.
    float endWidth = 1;
    glm::vec4 startColor{1};  ///< sRGB and straight alpha.
    glm::vec4 endColor{1, 1, 1, 0};
    /// U runs from 0 at the head to 1 at the tail, and V from 0 at the blade's tip or the band's left. Null is white.
    std::shared_ptr<const Texture> texture{};
};

/// Draws the path that it has lately taken, in the world or in a 2D layer: hang it on a sword or a missile. It notes
/// its place at the end of each `Scene::update`, and draws a smooth curve through those places.
class RibbonTrail : public FlatNode {
public:
    /// @throws std::invalid_argument as `setOptions` does.
    [[nodiscard]] static std::shared_ptr<RibbonTrail> create(const RibbonOptions& options = {});

    explicit RibbonTrail(const RibbonOptions& options = {});
    ~RibbonTrail() override;

    /// @throws std::invalid_argument for a number that is not finite, and unless the life is above 0.
    void setOptions(const RibbonOptions& options);
    [[nodiscard]] const RibbonOptions& options() const;

    /// On by default. Off, the ribbon fades where it is; on again, a new ribbon starts.
    void setEmitting(bool emitting);
    [[nodiscard]] bool emitting() const;
    /// Removes the ribbon: for a node that is about to jump to another place.
    void clear();
    /// Has the ribbon move with a node, such as a map that scrolls, and clears it. Null, the default, is the world.
    void setReference(const std::shared_ptr<const Node>& node);

    /// Around the ribbon.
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
