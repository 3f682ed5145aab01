#pragma once

#include "scene/node_kind.h"
#include "scene/scene_state.h"

namespace s3d::detail {

/// The node that `Scene::addLayer` makes. No other node has the trait `isLayer`.
class LayerNode final : public Node {
public:
    explicit LayerNode(Layer side) : side_(side) {}

    [[nodiscard]] Layer side() const { return side_; }

private:
    [[nodiscard]] NodeTraits nodeTraits() const override { return {.isLayer = true}; }
    void joinScene(SceneState& scene) override { scene.layers.add(*this, slot_); }
    void leaveScene(SceneState& scene) override { scene.layers.remove(slot_); }

    Layer side_;
    std::uint32_t slot_ = noIndex;
};

/// Fills `layers` with the visible layers of one side, from back to front. Layers are sorted by how deeply they are
/// nested in other layers, and then in tree order.
void findLayers(const Scene& scene, Layer side, std::vector<Node*>& layers);

}  // namespace s3d::detail
